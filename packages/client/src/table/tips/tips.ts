import type { Side, View } from '@evr/game';
import { isOver } from '../help/odds.ts';

type Condition = (view: View, side: Side) => boolean;

const isOwnTurn: Condition = (view, side) => view.sides[side].asked?.kind === 'turn';

/** The moment at which each idea first matters, most urgent first. The ids are stored on the device. */
const CONDITIONS = {
  characters: (view, side) => view.sides[side].asked?.kind === 'characters',
  strategy: (view, side) => view.sides[side].asked?.kind === 'strategy',
  play: isOwnTurn,
  over: (view, side) => isOwnTurn(view, side) && isOver(view, side),
  power: (view, side) => isOwnTurn(view, side) && view.sides[side].inPlay.some(({ exhausted }) => !exhausted),
  influence: (view, side) =>
    isOwnTurn(view, side) &&
    view.sides[side].influence > 0 &&
    view.sides[side].inPlay.some(({ exhausted }) => exhausted),
  balance: (view, side) => isOwnTurn(view, side) && view.sides[side].inPlay.length > 1,
  shortcuts: (view, side) => isOwnTurn(view, side) && view.round > 2,
} satisfies Record<string, Condition>;

export type TipId = keyof typeof CONDITIONS;

/** The most urgent tip for the open question of `side` that is not in `seenIds`. */
export const findTip = (view: View, side: Side, seenIds: readonly string[]): TipId | undefined =>
  (Object.keys(CONDITIONS) as TipId[]).find((id) => !seenIds.includes(id) && CONDITIONS[id](view, side));
