import { SIDES } from '@evr/game';
import type { ReactElement } from 'react';
import { Icon } from '../../base/art/Icon.tsx';
import { BalanceToken } from '../../base/art/Tokens.tsx';
import { getSideName, getStrategyName } from '../../base/cards/names.ts';
import { ResourceCard } from '../../base/cards/ResourceCard.tsx';
import { StrategyCard } from '../../base/cards/StrategyCard.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { CARDS_IN_PLAY, EXAMPLES, OBJECTIVE, scoreExample } from './example-rounds.ts';
import { RULE_CONSTANTS } from './rule-constants.ts';

/** Illustrates each way to win a round. */
export function Examples(): ReactElement {
  const t = useT();
  return (
    <ul className="rules__tiles">
      {Object.entries(EXAMPLES).map(([id, strategies]) => {
        const { winner, totals, reason } = scoreExample(strategies);
        return (
          <li key={id} className="rules__tile">
            <div className="rules__example">
              {SIDES.map((side) => (
                <span
                  key={side}
                  className="rules__row"
                  data-side={side}
                  role="img"
                  aria-label={t('rules.dominance.row', {
                    side: getSideName(t, side),
                    total: totals[side],
                    strategy: getStrategyName(t, strategies[side]),
                    won: side === winner,
                  })}
                >
                  {CARDS_IN_PLAY[side].map((card) => (
                    <ResourceCard key={card} id={card} />
                  ))}
                  <StrategyCard side={side} strategy={strategies[side]} />
                  <span className={`rules__total ${totals[side] > OBJECTIVE ? 'rules__total--over' : ''}`}>
                    {totals[side]}
                  </span>
                  <span className="rules__prize">
                    {side === winner && <Icon name="trophy" />}
                    {side === winner && reason === 'tie' && <BalanceToken side={side} />}
                  </span>
                </span>
              ))}
              <span className="rules__objective">
                {t('card.objective')} {OBJECTIVE}
              </span>
            </div>
            <h3>{t(`rules.dominance.${id}.title`)}</h3>
            <p>{t(`rules.dominance.${id}.text`, RULE_CONSTANTS)}</p>
          </li>
        );
      })}
    </ul>
  );
}
