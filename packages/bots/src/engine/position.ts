/**
 * The search engine's state. It has no deck order and no strategies: a draw is a chance node, and the search keeps
 * beliefs about the strategies separately.
 */
import {
  countBits,
  getLowestBit,
  FULL_HAND,
  NONE,
  getReadyValue,
  REGULAR_CARDS,
  CHARACTER_CARDS,
} from './cards.ts';
import type { AfterEffect, Mask, Pair, RoundEvent, Seat } from './cards.ts';
import { CHARACTER_EXHAUSTED, STARTING_INFLUENCE } from '@evr/game';

export interface Player {
  deck: Mask;
  discard: Mask;
  reserve: Mask;
  ready: Mask;
  exhausted: Mask;
  /** Characters counted in `deck` that may be in the reserve. Exactly `absentCount` of them are. */
  uncertain: Mask;
  absentCount: number;
  /** Characters that powers have moved into or out of the reserve. */
  moved: Mask;
  /** The deck's top card, if it is known. */
  top: number;
  /** The relative probability of each card being on top, when only the opponent has seen it. */
  topWeights: readonly number[] | null;
  influence: number;
  /** Victory points still to win. */
  vpNeeded: number;
  /** The strategies not yet discarded, with the current one. */
  hand: Mask;
  turns: number;
  /** Who picks this side's next strategy (P3), and whether it is shown (P4). */
  picker: 'owner' | 'opponent' | 'chance';
  exposed: boolean;
  /** The choices that this side has yet to make after a round. */
  pendingSupport: boolean;
  pendingEffect: AfterEffect | null;
}

export type Verb = 'play' | 'pass' | 'use' | 'ready' | 'pick' | 'skip' | 'shuffle' | 'ownDeck' | 'theirDeck';

/** A move or a choice, with masks of the cards that it names on the mover's side and on the other. */
export interface Action {
  readonly verb: Verb;
  readonly own: Mask;
  readonly theirs: Mask;
}

export const createAction = (verb: Verb, own: Mask = 0, theirs: Mask = 0): Action => ({ verb, own, theirs });

export const isSameAction = (a: Action, b: Action): boolean =>
  a.verb === b.verb && a.own === b.own && a.theirs === b.theirs;

/** A decision of the mover. */
export interface Prompt {
  readonly kind: 'prompt';
  listActions(position: Position): Action[];
  resolve(position: Position, action: Action): void;
}

/** A chance step that reveals the next card of the `target` seat's deck. */
export interface Reveal {
  readonly kind: 'reveal';
  resolve(position: Position, card: number): void;
}

/** `repick`: the `target` seat discards its strategy and picks another (P5). */
export type Step = Prompt | Reveal | { readonly kind: 'repick' } | { readonly kind: 'showdown' };

export interface Position {
  readonly players: Pair<Player>;
  event: RoundEvent;
  /** The index of the next round's event, if it is known. */
  nextEvent: number;
  readonly reshuffles: boolean;
  token: Seat;
  mover: Seat;
  passed: boolean;
  /** Null outside a Clash, and transiently at the end of a turn. */
  step: Step | null;
  target: Seat;
  /** Cards still to be played from the top of the deck. */
  draws: number;
  /** The cards that Recon has revealed. */
  shown: Mask;
}

export const createPlayer = (vpNeeded: number, characters: Mask): Player => ({
  deck: REGULAR_CARDS | characters,
  discard: 0,
  reserve: CHARACTER_CARDS & ~characters,
  ready: 0,
  exhausted: 0,
  uncertain: 0,
  absentCount: 0,
  moved: 0,
  top: NONE,
  topWeights: null,
  influence: STARTING_INFLUENCE,
  vpNeeded,
  hand: FULL_HAND,
  turns: 0,
  picker: 'owner',
  exposed: false,
  pendingSupport: false,
  pendingEffect: null,
});

export const createPosition = (
  players: Pair<Player>,
  event: RoundEvent,
  token: Seat,
  reshuffles: boolean,
): Position => ({
  players,
  event,
  nextEvent: NONE,
  reshuffles,
  token,
  mover: token,
  passed: false,
  step: null,
  target: 0,
  draws: 0,
  shown: 0,
});

/** Lists each field, because a spread is several times slower here. */
const copyPlayer = (player: Player): Player => ({
  deck: player.deck,
  discard: player.discard,
  reserve: player.reserve,
  ready: player.ready,
  exhausted: player.exhausted,
  uncertain: player.uncertain,
  absentCount: player.absentCount,
  moved: player.moved,
  top: player.top,
  topWeights: player.topWeights,
  influence: player.influence,
  vpNeeded: player.vpNeeded,
  hand: player.hand,
  turns: player.turns,
  picker: player.picker,
  exposed: player.exposed,
  pendingSupport: player.pendingSupport,
  pendingEffect: player.pendingEffect,
});

export const copyPosition = (position: Position): Position => ({
  players: [copyPlayer(position.players[0]), copyPlayer(position.players[1])],
  event: position.event,
  nextEvent: position.nextEvent,
  reshuffles: position.reshuffles,
  token: position.token,
  mover: position.mover,
  passed: position.passed,
  step: position.step,
  target: position.target,
  draws: position.draws,
  shown: position.shown,
});

export const getCardsInPlay = (player: Player): Mask => player.ready | player.exhausted;

export const hasRoom = (position: Position, player: Player): boolean =>
  countBits(getCardsInPlay(player)) < position.event.capacity;

export const getValueInPlay = (player: Player, card: number): number =>
  player.exhausted & CHARACTER_CARDS & (1 << card) ? CHARACTER_EXHAUSTED : getReadyValue(card);

export function computeTotal(player: Player): number {
  let total = 0;
  for (let remaining = getCardsInPlay(player); remaining; remaining &= remaining - 1)
    total += getValueInPlay(player, getLowestBit(remaining));
  return total;
}
