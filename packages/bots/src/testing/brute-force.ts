/**
 * An independent solver for differential tests. With all secrets revealed, it applies each move under every deck
 * order, and groups the outcomes by their recorded events.
 */
import {
  apply,
  legalMoves,
  createSeededRandom,
  getWaitingSides,
  type GameState,
  type Move,
  type Side,
} from '@evr/game';

type Range = [low: number, high: number];

const listPermutations = (cards: readonly string[]): string[][] =>
  cards.length < 2
    ? [[...cards]]
    : cards.flatMap((first) =>
        listPermutations(cards.filter((card) => card !== first)).map((remaining) => [first, ...remaining]),
      );

function listOutcomes(state: GameState, mover: Side, move: Move) {
  const applyTo = (from: GameState) => apply(from, mover, move, { random: createSeededRandom(0) });
  const once = applyTo(state);
  const reached = once.events
    .map((event) => (event.type === 'secret' ? event.public : event))
    .find(
      (event) => ['searched', 'topSeen'].includes(event.type) || ('from' in event && event.from === 'deck'),
    );
  if (!reached || !('side' in reached) || state.choice?.zone === 'deck') return [{ ...once, chance: 1 }];
  const owner = state.sides[reached.side];
  const fixed = owner.topKnownTo === 'nobody' ? 0 : 1;
  const decks = listPermutations(owner.deck.slice(fixed)).map((remaining) => [
    ...owner.deck.slice(0, fixed),
    ...remaining,
  ]);
  const outcomes = new Map<string, typeof once & { chance: number }>();
  for (const deck of decks) {
    const next = applyTo({ ...state, sides: { ...state.sides, [reached.side]: { ...owner, deck } } });
    const key = JSON.stringify(next.events);
    outcomes.set(key, { ...next, chance: (outcomes.get(key)?.chance ?? 0) + 1 / decks.length });
  }
  return [...outcomes.values()];
}

/** The player's score after a move. It is a range where a line needs a refill or more than `depth` moves. */
export function solveByBruteForce(state: GameState, player: Side, move: Move, depth: number): Range {
  if (depth === 0) return [0, 1];
  const total: Range = [0, 0];
  for (const { state: next, events, chance: probability } of listOutcomes(
    state,
    getWaitingSides(state)[0] as Side,
    move,
  )) {
    const decided = events.find((event) => event.type === 'roundDecided');
    let range: Range = [0, 1];
    if (decided) range.fill(decided.result.winner ? Number(decided.result.winner === player) : 0.5);
    else if (!events.some(({ type }) => type === 'refilled')) {
      const mover = getWaitingSides(next)[0] as Side;
      const [pick, goal] = mover === player ? [Math.max, 1] : [Math.min, 0];
      range = [1 - goal, 1 - goal];
      for (const reply of legalMoves(next, mover).toReversed()) {
        const [low, high] = solveByBruteForce(next, player, reply, depth - 1);
        range = [pick(range[0], low), pick(range[1], high)];
        if (range.every((end) => end === goal)) break;
      }
    }
    total[0] += probability * range[0];
    total[1] += probability * range[1];
  }
  return total;
}
