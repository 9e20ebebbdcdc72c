import {
  DEFAULT_OPTIONS,
  hasCapacity,
  isCharacter,
  getOpponent,
  getPowerId,
  createSeededRandom,
  viewFor,
  wouldFizzle,
} from '@evr/game';
import { chooseMove, chooseQuickMove } from '../index.ts';
import { generatePositions } from '../testing/matches.ts';

const random = createSeededRandom(1);
const turns = [];

function recordEasyMove({ state }, side) {
  const view = viewFor(state, side);
  const move = chooseMove({ level: 'easy', side, view, history: [], random });
  if (view.sides[side].asked.kind !== 'turn' || view.sides[side].inPlay.length === 0) return move;
  const [own, other] = [view.sides[side], view.sides[getOpponent(side)]];
  const gap = view.event.objective - own.total - (own.strategy === 'assault' ? 2 : 0);
  const low = own.strategy === 'deception' || other.strategy === 'deception';
  turns.push({ view, side, move, own, gap, low, theirGap: view.event.objective - other.total });
  return move;
}

beforeAll(() => {
  for (let seed = 0; seed < 100; seed++) Array.from(generatePositions(seed, DEFAULT_OPTIONS, recordEasyMove));
});

const NEVER = {
  'plays a card that must take it over': [
    ({ view, side, gap }) => hasCapacity(view, side) && gap < 2,
    ({ move }) => move.type === 'play',
  ],
  'plays on under Deception': [
    ({ view, side, low }) => hasCapacity(view, side) && low,
    ({ move }) => move.type === 'play',
  ],
  'turns down a win that it can see': [
    ({ view, gap, theirGap, low }) => view.passed && gap >= 0 && (theirGap < 0 || (!low && gap < theirGap)),
    ({ move }) => move.type !== 'pass',
  ],
  'gives up a round that a safe card could save': [
    ({ view, side, gap, theirGap, low }) =>
      hasCapacity(view, side) && !low && gap >= 6 && theirGap >= 0 && theirGap < gap,
    ({ move }) => move.type === 'pass',
  ],
  'stays over with Diplomacy at hand': [
    ({ view, side, own, gap }) =>
      gap < 0 &&
      own.inPlay.some(
        ({ id, exhausted }) => !exhausted && getPowerId(id) === 'diplomacy' && !wouldFizzle(view, side, id),
      ),
    ({ move }) => move.type === 'pass',
  ],
  'uses a card that does nothing': [
    ({ move }) => move.type === 'use' && !isCharacter(move.card),
    ({ view, side, move }) => wouldFizzle(view, side, move.card),
  ],
};

test.each(Object.entries(NEVER))('easy never %s', (_name, [isApplicable, isViolation]) => {
  const occasions = turns.filter(isApplicable);
  expect(occasions.length).toBeGreaterThan(20);
  expect(occasions.filter(isViolation)).toEqual([]);
});

test('easy overlooks powers that medium would use, but not most of them', () => {
  const occasions = turns.filter(({ view, side }) => {
    const move = chooseQuickMove(view, side);
    return move.type === 'use' && getPowerId(move.card) === 'military';
  });
  const useRate = occasions.filter(({ move }) => move.type === 'use').length / occasions.length;
  expect(useRate).toBeGreaterThan(0.5);
  expect(useRate).toBeLessThan(0.9);
});
