/**
 * Cards, events and strategies as indices, so that a pile is a bit mask. A side's 16 regular cards come first, by kind
 * and value, and then its 8 characters. The model's weights depend on these orders.
 */
import {
  CHARACTER_READY,
  getEventCard,
  KINDS,
  SIDES,
  STRATEGIES,
  type CardId,
  type EventId,
  type Side,
} from '@evr/game';

/** 0 is the Empire and 1 the Rebels. */
export type Seat = 0 | 1;
export type Pair<T> = [T, T];
export type Mask = number;

export const SEATS = [0, 1] as const;
export const toSeat = (side: Side): Seat => (side === 'empire' ? 0 : 1);
export const getOtherSeat = (seat: Seat): Seat => (1 - seat) as Seat;
export const mapSeats = <T>(create: (seat: Seat) => T): Pair<T> => [create(0), create(1)];

const splitWords = (text: string): string[] => text.trim().split(/\s+/);

const CHARACTER_IDS: Pair<CardId[]> = [
  splitWords('boba ig88 jabba palpatine piett tarkin vader veers'),
  splitWords('chewbacca droids han lando leia luke obiwan yoda'),
];

export const CARD_IDS = mapSeats((seat) => [
  ...KINDS.flatMap((kind) => [2, 3, 4, 5].map((value) => `${SIDES[seat]}-${kind}-${value}`)),
  ...CHARACTER_IDS[seat],
]);

export const NONE = -1;
export const CARD_COUNT = 24;
export const FIRST_CHARACTER = 16;
export const REGULAR_CARDS: Mask = 0xffff;
export const CHARACTER_CARDS: Mask = 0xff0000;
/** The cards of each ready value, from 2 to 6. */
export const CARDS_BY_VALUE: readonly Mask[] = [0x1111, 0x2222, 0x4444, 0x8888, CHARACTER_CARDS];

export const getReadyValue = (card: number): number =>
  card < FIRST_CHARACTER ? 2 + (card & 3) : CHARACTER_READY;

/** Returns the index of the lowest set bit. */
export const getLowestBit = (mask: Mask): number => 31 - Math.clz32(mask & -mask);

export function countBits(mask: Mask): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function listBits(mask: Mask): number[] {
  const bits: number[] = [];
  for (let remaining = mask; remaining; remaining &= remaining - 1) bits.push(getLowestBit(remaining));
  return bits;
}

const CARD_INDICES = new Map(
  SEATS.flatMap((seat) => CARD_IDS[seat].map((id, card) => [id, { seat, card }] as const)),
);

function assertKnown<T>(value: T | undefined, id: string): T {
  if (value === undefined)
    throw new Error(`The search engine has no card or event "${id}". See docs/programmers/master.md.`);
  return value;
}

export const locateCard = (id: CardId): { seat: Seat; card: number } => assertKnown(CARD_INDICES.get(id), id);

/** Ignores the ids that do not belong to `seat`. */
export function toMask(seat: Seat, ids: readonly CardId[]): Mask {
  let mask = 0;
  for (const id of ids) {
    const location = locateCard(id);
    if (location.seat === seat) mask |= 1 << location.card;
  }
  return mask;
}

function findCards(pattern: RegExp): Pair<Mask> {
  const ids = CARD_IDS.flat().filter((id) => pattern.test(id));
  return mapSeats((seat) => toMask(seat, ids));
}

/** Cards whose power can discard any opposing card, and cards whose power can discard an own card. */
export const ATTACKERS = findCards(/military|boba|luke/);
export const SELF_DISCARDERS = findCards(/diplomacy|luke|jabba|lando/);

export const STRATEGY_COUNT = STRATEGIES.length;
export const FULL_HAND: Mask = (1 << STRATEGY_COUNT) - 1;
export const ASSAULT = STRATEGIES.indexOf('assault');
export const DECEPTION = STRATEGIES.indexOf('deception');
export const BUREAUCRACY = STRATEGIES.indexOf('bureaucracy');
export const INFILTRATION = STRATEGIES.indexOf('infiltration');
export const SUPPORT = STRATEGIES.indexOf('support');

export type AfterEffect = 'loseInfluence' | 'regain' | 'recruit' | 'retire' | 'discard' | 'order';

const AFTER_EFFECTS: Partial<Record<EventId, AfterEffect>> = {
  'death-star-plans': 'loseInfluence',
  'shield-generator': 'loseInfluence',
  'ultimate-power': 'regain',
  'cloud-city-occupation': 'recruit',
  'rebel-uprising': 'recruit',
  'fall-of-a-hero': 'retire',
  'hutt-negotiation': 'retire',
  'display-of-power': 'discard',
  'balance-of-the-force': 'order',
};

export interface RoundEvent {
  readonly id: EventId;
  readonly index: number;
  readonly objective: number;
  readonly capacity: number;
  readonly vp: number;
  readonly influence: number;
  readonly banned: Pair<Mask>;
  readonly after: AfterEffect | null;
  readonly afterTargetsWinner: boolean;
  readonly nextPick: 'chance' | 'exposed' | null;
}

/** The numbers and bans come from the reference rules. */
export const EVENTS: readonly RoundEvent[] = splitWords(`
  death-star-plans echo-base-attack balance-of-the-force battle-of-endor battle-of-hoth
  battle-of-yavin control-of-endor diversion shield-generator diplomatic-freedom display-of-power
  cloud-city-duel tatooine-escape echo-base-evacuation fall-of-a-hero heart-of-the-empire
  locate-the-base desperate-hour hutt-negotiation cloud-city-occupation rebel-uprising
  cloud-city-rescue securing-yavin ultimate-power`).map((id, index) => {
  const { objective, capacity, vp, influence, bans, after, nextPick = null } = getEventCard(id);
  return {
    id,
    index,
    objective,
    capacity,
    vp,
    influence,
    banned: mapSeats((seat) => toMask(seat, bans ? CARD_IDS[seat].filter(bans) : [])),
    after: AFTER_EFFECTS[id] ?? null,
    afterTargetsWinner: after?.by === 'winner',
    nextPick,
  };
});

const EVENTS_BY_ID = new Map(EVENTS.map((event) => [event.id, event]));

export const getEventById = (id: EventId): RoundEvent => assertKnown(EVENTS_BY_ID.get(id), id);
