/** Finds the reasons why a position that is set up by hand cannot occur in a match. */
import {
  CARDS,
  getEventCard,
  getOpponent,
  getStrategyHand,
  INFLUENCE_SUPPLY,
  SIDES,
  sortIds,
  type Side,
} from '@evr/game';
import type { PositionSetup } from '@evr/protocol';

type SideProblemCode =
  | 'cards'
  | 'matchWon'
  | 'capacity'
  | 'cardsInPlanning'
  | 'discardInPlanning'
  | 'noStrategies'
  | 'strategyUsed'
  | 'passedWithoutCards'
  | 'emptyDeck';

export interface SetupProblem {
  readonly code: SideProblemCode | 'influence' | 'eventPlayed';
  readonly side?: Side;
  /** The value that exceeds `limit`. */
  readonly count?: number;
  readonly limit?: number;
}

/** Whether each of the side's cards is in exactly one zone, and its reserve holds only characters. */
function hasEveryCardOnce({ sides }: PositionSetup, side: Side): boolean {
  const { inPlay, deck, discard, reserve } = sides[side];
  const cards = CARDS.filter((card) => card.side === side);
  const actualIds = sortIds([...inPlay.map(({ id }) => id), ...deck, ...discard, ...reserve]);
  return (
    actualIds.join() === sortIds(cards.map(({ id }) => id)).join() &&
    cards.every(({ id, kind }) => kind === 'character' || !reserve.includes(id))
  );
}

function findSideProblems(setup: PositionSetup, side: Side): SetupProblem[] {
  const owner = setup.sides[side];
  const { targetVp, reshuffle } = setup.options;
  const { capacity } = getEventCard(setup.event);
  const count = owner.inPlay.length;
  const problems: SetupProblem[] = [];
  const addProblem = (code: SideProblemCode, values?: Pick<SetupProblem, 'count' | 'limit'>): void =>
    void problems.push({ code, side, ...values });

  if (!hasEveryCardOnce(setup, side)) addProblem('cards');
  if (owner.vp >= targetVp) addProblem('matchWon', { count: owner.vp, limit: targetVp });
  if (owner.deck.length === 0 && owner.topKnownTo !== 'nobody') addProblem('emptyDeck');
  if (getStrategyHand(owner).length === 0) addProblem('noStrategies');
  else if (setup.phase === 'clash' && owner.usedStrategies.includes(owner.strategy))
    addProblem('strategyUsed');
  if (setup.phase === 'planning') {
    if (count > 0) addProblem('cardsInPlanning');
    if (reshuffle === 'everyRound' && owner.discard.length > 0) addProblem('discardInPlanning');
  } else {
    if (count > capacity) addProblem('capacity', { count, limit: capacity });
    if (setup.passed && side === getOpponent(setup.turn) && count === 0) addProblem('passedWithoutCards');
  }
  return problems;
}

export function findSetupProblems(setup: PositionSetup): SetupProblem[] {
  const problems = SIDES.flatMap((side) => findSideProblems(setup, side));
  const count = setup.sides.empire.influence + setup.sides.rebels.influence;
  if (count > INFLUENCE_SUPPLY) problems.push({ code: 'influence', count, limit: INFLUENCE_SUPPLY });
  const events = [setup.event, ...setup.rounds.map(({ event }) => event)];
  if (new Set(events).size < events.length) problems.push({ code: 'eventPlayed' });
  return problems;
}
