import type { BoardEvaluation } from '@evr/bots/board';
import { getStrategyHand, SIDES, type GameState } from '@evr/game';
import type { CSSProperties, ReactElement } from 'react';
import { Emblem } from '../../../base/art/Emblem.tsx';
import { Icon } from '../../../base/art/Icon.tsx';
import { getStrategyLabel } from '../../../base/cards/names.ts';
import { useT } from '../../../base/i18n/useT.ts';

interface BeliefsProps {
  beliefs: NonNullable<BoardEvaluation['beliefs']>;
  state: GameState;
}

/** For each side, the probabilities that its opponent assigns to its strategies. */
export function Beliefs({ beliefs, state }: BeliefsProps): ReactElement {
  const t = useT();
  return (
    <section className="analysis-beliefs">
      <h2>{t('analysis.beliefs')}</h2>
      {SIDES.map((side) => (
        <div key={side} data-side={side}>
          <h3>{t('analysis.beliefs.of', { side })}</h3>
          <ul>
            {getStrategyHand(state.sides[side]).map((strategy) => (
              <li key={strategy} style={{ '--frequency': beliefs[side][strategy] } as CSSProperties}>
                <Emblem id={strategy} />
                <span>{getStrategyLabel(t, strategy)}</span>
                {state.sides[side].strategy === strategy && (
                  <span role="img" aria-label={t('analysis.beliefs.held')}>
                    <Icon name="check" />
                  </span>
                )}
                <b>{t('analysis.percent', { value: beliefs[side][strategy] })}</b>
              </li>
            ))}
          </ul>
        </div>
      ))}
      <p className="hint" aria-hidden="true">
        <Icon name="check" /> {t('analysis.beliefs.held')}
      </p>
    </section>
  );
}
