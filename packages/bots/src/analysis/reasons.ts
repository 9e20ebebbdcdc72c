/** Reasons that a player can check against the table. No verdict depends on them. */
import { getCardValue, getOpponent, wouldFizzle, type CardId, type Move } from '@evr/game';
import { maxBy, sum } from '../math.ts';
import type { Model } from '../network/model.ts';
import type { SearchedDecision } from '../agents/analyze.ts';
import type { InformationState } from '../beliefs/information-state.ts';
import type { Analysis } from '../search/types.ts';
import type { Comparison, Reason } from './findings.ts';
import { getBestMove, toGrade } from './grade.ts';
import { Lookahead } from './lookahead.ts';

/** A smaller difference in the probability to win the round is within the network's error. */
const MIN_ROUND_DIFFERENCE = 0.07;
const MIN_NOTABLE_BELIEF = 0.55;

function listCardReasons(
  { side, view }: InformationState,
  lookahead: Lookahead,
  roundWins: Comparison,
  best: Move,
  played?: Move,
): Reason[] {
  const [own, theirs] = [view.sides[side], view.sides[getOpponent(side)].total];
  const objective = view.event?.objective ?? 0;
  const total = own.total + lookahead.bonus;
  const nextCards = own.knownTop ? [own.knownTop] : own.deckCards?.length ? own.deckCards : own.discard;
  const outOf = nextCards.length;
  const overCount = nextCards.filter((card) => total + getCardValue(card) > objective).length;
  const afterTop = { total: total + (own.knownTop ? getCardValue(own.knownTop) : 0), objective };
  const reasons: Reason[] = [];

  if (played?.type === 'use' && wouldFizzle(view, side, played.card))
    reasons.push({ kind: 'noEffect', card: played.card });
  const avoidsDraw = played
    ? played.type === 'play'
    : best.type === 'pass' && own.inPlay.length < (view.event?.capacity ?? 0);
  if (avoidsDraw && total <= objective && overCount * 3 >= outOf) {
    reasons.push(
      own.knownTop ? { kind: 'knownOvershoot', ...afterTop } : { kind: 'overshoot', count: overCount, outOf },
    );
  }
  if (best.type === 'pass' && view.passed && roundWins.better === 1)
    reasons.push({ kind: 'wonAlready', total, theirs });
  if (played?.type === 'pass' && total > objective) reasons.push({ kind: 'passedOver', total, objective });
  else if (played?.type === 'pass' && view.passed && roundWins.played === 0)
    reasons.push({ kind: 'conceded', total, theirs });
  if (best.type === 'play' && overCount * 2 < outOf) {
    reasons.push(
      own.knownTop
        ? { kind: 'knownFit', ...afterTop }
        : { kind: 'roomLeft', count: outOf - overCount, outOf },
    );
  }
  const after = best.type === 'use' || best.type === 'choose' ? lookahead.getTotals(best) : null;
  if (after && total > objective && after.total <= objective)
    reasons.push({ kind: 'backUnder', total: after.total, objective });
  else if (after && (after.total !== total || after.theirs !== theirs))
    reasons.push({ kind: 'totals', ...after });
  return reasons;
}

/** Only these two strategies change who wins the round. */
function listBeliefReasons({ side, view }: InformationState, { beliefs }: Analysis): Reason[] {
  if (!beliefs || view.sides[getOpponent(side)].strategy) return [];
  return (['deception', 'assault'] as const)
    .filter((strategy) => beliefs.opponent[strategy] >= MIN_NOTABLE_BELIEF)
    .map((strategy) => ({ kind: 'read', strategy, chance: beliefs.opponent[strategy] }));
}

function listPickReasons({ side }: InformationState, analysis: Analysis, played?: Move): Reason[] {
  const best = getBestMove(analysis).move;
  if (best.type === 'characters' && played?.type === 'characters') {
    // Every character is in equally many teams, so the sums compare as means.
    const sumTeamValues = (card: CardId): number =>
      sum(
        analysis.moves.map(({ move, value }) =>
          move.type === 'characters' && move.cards.includes(card) ? value : 0,
        ),
      );
    const missing = maxBy(
      best.cards.filter((card) => !played.cards.includes(card)),
      sumTeamValues,
    );
    const weakest = maxBy(
      played.cards.filter((card) => !best.cards.includes(card)),
      (card) => -sumTeamValues(card),
    );
    return [{ kind: 'team', better: missing, played: weakest }];
  }
  if (best.type !== 'strategy') return [];
  if (best.side !== side) return [{ kind: 'wasteTheirs', strategy: best.strategy }];
  if (best.strategy === 'infiltration') return [{ kind: 'infiltration' }];
  return played?.type === 'strategy' ? [{ kind: 'keepStrategy', strategy: played.strategy }] : [];
}

/** Why the best move of `decision` is good, and with `played`, why it is better than that move. */
export function listReasons(
  model: Model,
  seat: InformationState,
  { analysis, root }: SearchedDecision,
  played?: Move,
): Reason[] {
  const { move: best, value } = getBestMove(analysis);
  const matchReason: Reason = played
    ? { kind: 'later', ...toGrade(analysis, seat.view, played).winProbabilities }
    : { kind: 'chance', better: value };
  if (!root) return [...listPickReasons(seat, analysis, played), matchReason];

  const lookahead = new Lookahead(model, seat, root);
  const plan = lookahead.findPlan(best);
  const roundWins = {
    better: lookahead.getRoundWinProbability(best),
    played: played ? lookahead.getRoundWinProbability(played) : 0,
  };
  const reasons: Reason[] = plan ? [plan] : [];
  if (played && roundWins.better - roundWins.played < MIN_ROUND_DIFFERENCE) {
    return [
      ...reasons,
      ...(played.type === 'ready' && best.type !== 'ready' ? [{ kind: 'keepInfluence' } as const] : []),
      matchReason,
    ];
  }
  reasons.push(
    ...listCardReasons(seat, lookahead, roundWins, best, played),
    ...listBeliefReasons(seat, analysis),
  );
  if (played) return [...reasons, { kind: 'round', ...roundWins }];
  return [
    ...reasons.slice(0, 1),
    roundWins.better > 0 ? { kind: 'odds', better: roundWins.better } : matchReason,
  ];
}
