import { getEventCard, getOpponent, type Side } from '@evr/game';
import type { ReactElement } from 'react';
import { VictoryPoint } from '../../base/art/Tokens.tsx';
import { useT, type Translate } from '../../base/i18n/useT.ts';
import type { Decision } from '../playback/steps.ts';
import type { Showdown } from '../playback/queue.ts';
import { getSideWords } from '../text/sides.ts';
import { getStanding, getDeceptionOutcome, isOverObjective } from './standing.ts';

function getHeadline(t: Translate, decision: Decision): string {
  const { winner } = decision.result;
  if (!winner) return t('verdict.draw');
  const twist = getDeceptionOutcome(decision);
  const words = getSideWords(t, winner);
  const lost = getSideWords(t, getOpponent(winner)).who === 'you';
  if (twist === 'stolen') return t(lost ? 'verdict.deceived' : 'verdict.stolen');
  if (twist === 'backfired' && words.who !== 'you') return t('verdict.backfired');
  // A name would not fit the headline, so the prize below it names the winner.
  return t(lost ? 'verdict.lost' : words.who === 'you' ? 'verdict.won' : 'verdict.decided');
}

interface ScoreboardProps {
  /** From left to right. */
  sides: readonly [Side, Side];
  showdown: Showdown;
  decision: Decision;
}

/**
 * Replaces the gauge during Dominance. It shows both totals, with the objective and finally the verdict between them.
 */
export function Scoreboard({ sides, showdown, decision }: ScoreboardProps): ReactElement {
  const t = useT();
  const { totals, winner, event } = decision.result;
  const { objective, vp } = getEventCard(event);
  const decided = showdown.stage === 'award';
  const renderTotal = (side: Side): ReactElement => {
    const over = isOverObjective(decision, side);
    return (
      <p
        className="table-scoreboard__total"
        data-side={side}
        data-standing={getStanding(showdown, side)}
        data-over={over || undefined}
      >
        <b>{totals[side]}</b>
        <bdi>{over ? t('table.standing.over') : getSideWords(t, side).side}</bdi>
      </p>
    );
  };
  return (
    // Hidden from screen readers, because the dock and `Narrator` announce the same information.
    <div
      className="table-scoreboard"
      aria-hidden="true"
      data-twist={(decided && getDeceptionOutcome(decision)) || undefined}
    >
      {renderTotal(sides[0])}
      {decided ? (
        <p key="verdict" className="table-scoreboard__verdict">
          <b>{getHeadline(t, decision)}</b>
          {winner && (
            <span data-anchor="prize" data-side={winner}>
              <VictoryPoint /> {t('verdict.prize', { ...getSideWords(t, winner), vp })}
            </span>
          )}
        </p>
      ) : (
        <p className="table-scoreboard__verdict">
          <span>{t('card.objective')}</span>
          <b>{objective}</b>
        </p>
      )}
      {renderTotal(sides[1])}
    </div>
  );
}
