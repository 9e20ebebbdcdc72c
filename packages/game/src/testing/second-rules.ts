/** A second version of the rules, for tests only. It differs from the first in set-up, legal moves and effects. */
import { copyState } from '../state.ts';
import { mapSides } from '../types.ts';
import { getLatestRules, RULE_VERSIONS, type Rules } from '../versions/versions.ts';

const first = getLatestRules();

/** Each side starts with 1 influence, may not spend it to ready a card, and gets another shuffle. */
export const SECOND_RULES: Rules = {
  ...first,
  version: first.version + 1,
  createInitialState(options, seed) {
    const state = first.createInitialState(options, seed);
    return { ...state, sides: mapSides((side) => ({ ...state.sides[side], influence: 1 })) };
  },
  legalMoves: (position, side) => first.legalMoves(position, side).filter(({ type }) => type !== 'ready'),
  findLegalMove: (position, side, move) =>
    move.type === 'ready' ? undefined : first.findLegalMove(position, side, move),
  apply(before, side, move, chance) {
    const state = copyState(before);
    if (move.type === 'characters') state.chance = { ...state.chance, position: state.chance.position + 1 };
    return first.apply(state, side, move, chance);
  },
};

/** Registers `SECOND_RULES`, simulating a release that adds a rules version. */
export function addSecondRules(): void {
  if (getLatestRules() === first) RULE_VERSIONS.push(SECOND_RULES);
}

/** Unregisters `SECOND_RULES`. */
export function removeSecondRules(): void {
  if (getLatestRules() === SECOND_RULES) RULE_VERSIONS.pop();
}
