import * as game from '@evr/game';
import { createClashState, type SideLayout } from '../../../../game/src/testing/layout.ts';
import { generateRandomMatches } from '../testing/matches.ts';
import { computePlayOdds } from './odds.ts';

/**
 * Plays each possible next card through the rules engine, and uses the round's verdict to determine whether the total
 * exceeds the objective.
 */
function enumerateOutcomes(state: game.GameState, side: game.Side) {
  const owner = state.sides[side];
  const pile = owner.deck.length > 0 ? owner.deck : owner.discard;
  const candidates = game.viewFor(state, side).sides[side].knownTop ? pile.slice(0, 1) : pile;
  return candidates.map((card) => {
    const stacked = game.copyState(state);
    stacked.sides[side].deck = [card, ...game.removeItem(pile, card)];
    const played = game.apply(stacked, side, { type: 'play' }).state;
    const totals = game.mapSides((item) => (item === side ? game.getTotal(played.sides[side]) : 0));
    const strategies = game.mapSides((item) => (item === side && owner.strategy) || 'support');
    const verdict = game.judgeRound(totals, strategies, state.event?.objective ?? 0, side);
    return { total: verdict.totals[side], over: verdict.reason === 'over' };
  });
}

test('the odds equal an enumeration in every position of random matches that allows a Play', () => {
  const coveredCases = new Set<string>();
  for (const { state } of generateRandomMatches(40).flat()) {
    const side = state.turn;
    if (!side || !game.findLegalMove(state, side, { type: 'play' })) continue;
    const odds = computePlayOdds(game.viewFor(state, side), side);
    const expected = enumerateOutcomes(state, side).sort((a, b) => a.total - b.total);
    expect(
      odds?.outcomes.flatMap(({ total, over: countOverCards, cards }) =>
        Array(cards).fill({ total, over: countOverCards }),
      ),
    ).toEqual(expected);
    expect([odds?.over, odds?.cards]).toEqual([
      expected.filter(({ over: countOverCards }) => countOverCards).length,
      expected.length,
    ]);
    coveredCases.add(`${odds?.basis}`).add(`${state.sides[side].strategy}`);
  }
  expect([...coveredCases]).toEqual(expect.arrayContaining(['top', 'deck', 'reshuffle', 'assault']));
});

const createPosition = (rebels: SideLayout) =>
  createClashState({ event: 'control-of-endor', rebels: { ready: ['rebels-recon-5'], ...rebels } });
const deck = ['rebels-force-2', 'rebels-force-4', 'rebels-force-5', 'luke'];

test('my own Direct Assault counts', () => {
  const countOverCards = (strategy: game.Strategy) =>
    computePlayOdds(game.viewFor(createPosition({ deck, strategy }), 'rebels'), 'rebels')?.over;
  expect([countOverCards('support'), countOverCards('assault')]).toEqual([2, 3]);
});

test('a top card that only the opponent has seen changes nothing', () => {
  const state = createPosition({ deck });
  state.sides.rebels.topKnownTo = 'empire';
  expect(computePlayOdds(game.viewFor(state, 'rebels'), 'rebels')).toMatchObject({ basis: 'deck', cards: 4 });
});

test('there are no odds for a deck that the viewer does not know', () => {
  expect(computePlayOdds(game.viewFor(createPosition({ deck }), 'spectator'), 'rebels')).toBeNull();
});
