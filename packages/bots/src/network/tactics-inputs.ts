/** Derived input features of the Clash network. They make training converge faster. */
import { ASSAULT_BONUS } from '@evr/game';
import { encodeHand, getMoverOdds, scoreShowdown } from '../engine/odds.ts';
import {
  ATTACKERS,
  SELF_DISCARDERS,
  CHARACTER_CARDS,
  countBits,
  getLowestBit,
  getOtherSeat,
  type Mask,
  type Seat,
} from '../engine/cards.ts';
import { getCardsInPlay, getValueInPlay, type Player, type Position } from '../engine/position.ts';
import { InputRanges, type Network } from './network.ts';

const MAX_LEAD = 6;

const side = new InputRanges();
const READY_KIND = side.allocate(5);
const PAYABLE_KIND = side.allocate(5);
const LEAD_AFTER_ATTACK = side.allocate(2 * MAX_LEAD + 2);
const OVER_BUT_CAN_DISCARD = side.allocate(2);

const all = new InputRanges();
const [MOVER, OPPONENT] = [all.allocate(side.size), all.allocate(side.size)];
const ODDS = all.allocate(4);
const SHOWDOWN = all.allocate(8);

export const TACTICS_INPUTS = all.size;

const KIND_MASKS: readonly Mask[] = [0xf, 0xf0, 0xf00, 0xf000, CHARACTER_CARDS];

function getHighestValue(player: Player): number {
  let highest = 0;
  for (let remaining = getCardsInPlay(player); remaining; remaining &= remaining - 1)
    highest = Math.max(highest, getValueInPlay(player, getLowestBit(remaining)));
  return highest;
}

function addSide(
  network: Network,
  offset: number,
  position: Position,
  seat: Seat,
  gap: number,
  theirGap: number,
): void {
  const { players, event, token } = position;
  const player = players[seat];
  const ready = player.ready & ~event.banned[seat];
  const payable = player.influence > 0 ? player.exhausted & ~event.banned[seat] : 0;
  for (let kind = 0; kind < KIND_MASKS.length; kind++) {
    const cards = KIND_MASKS[kind] ?? 0;
    if (ready & cards) network.add(offset + READY_KIND + kind, countBits(ready & cards));
    if (payable & cards) network.add(offset + PAYABLE_KIND + kind, 1);
  }
  if (ready & ATTACKERS[seat]) {
    const lead = Math.max(
      -MAX_LEAD,
      Math.min(MAX_LEAD, theirGap + getHighestValue(players[getOtherSeat(seat)]) - gap),
    );
    network.add(offset + LEAD_AFTER_ATTACK + lead + MAX_LEAD + Number(token === seat), 1);
  }
  if (gap >= 0) return;
  if (ready & (SELF_DISCARDERS[seat] | CHARACTER_CARDS)) network.add(offset + OVER_BUT_CAN_DISCARD, 1);
  else if (payable & SELF_DISCARDERS[seat]) network.add(offset + OVER_BUT_CAN_DISCARD + 1, 1);
}

export function addTacticsInputs(
  network: Network,
  offset: number,
  position: Position,
  gap: number,
  theirGap: number,
): void {
  const { mover, players, event, passed } = position;
  addSide(network, offset + MOVER, position, mover, gap, theirGap);
  addSide(network, offset + OPPONENT, position, getOtherSeat(mover), theirGap, gap);

  // The game without powers: plain, under Deception, and with each side's Direct Assault.
  const [cards, theirCards] = [
    countBits(getCardsInPlay(players[mover])),
    countBits(getCardsInPlay(players[getOtherSeat(mover)])),
  ];
  const hasToken = position.token === mover;
  for (let variant = 0; variant < 4; variant++) {
    const own = encodeHand(gap - (variant === 2 ? ASSAULT_BONUS : 0), event.capacity - cards, cards === 0);
    const theirs = encodeHand(
      theirGap - (variant === 3 ? ASSAULT_BONUS : 0),
      event.capacity - theirCards,
      theirCards === 0,
    );
    network.add(offset + ODDS + variant, 2 * getMoverOdds(own, theirs, variant === 1, hasToken, passed) - 1);
    network.add(
      offset + SHOWDOWN + variant * 2 + Number(passed),
      scoreShowdown(own, theirs, variant === 1, hasToken) - 0.5,
    );
  }
}
