/** The player's hidden information, and the moves whose result depends on it. */
import {
  isCharacter,
  getOpponent,
  wouldFizzle,
  type CardId,
  type GameState,
  type SecretVisibility,
  type Move,
  type Side,
} from '@evr/game';
import { withSide } from './copy.ts';

/** The seat from which a round is searched. */
export interface Perspective {
  readonly player: Side;
  /** The opponent's characters that may be in either their deck or their reserve. */
  readonly unseen: ReadonlySet<CardId>;
}

export function createPerspective(state: GameState, player: Side): Perspective {
  const { deck, reserve } = state.sides[getOpponent(player)];
  return { player, unseen: new Set([...deck, ...reserve].filter(isCharacter)) };
}

export const isKnownTo = (player: Side, knowers: SecretVisibility): boolean =>
  knowers === player || knowers === 'both' || knowers === 'all';

export type Dependency =
  /** Affects only the cards in play, influence and the player's strategy. */
  | { readonly kind: 'table' }
  /** It picks among cards outside play that the player knows. */
  | { readonly kind: 'piles' }
  /** It shows the top cards of a deck to the player. */
  | { readonly kind: 'draw' | 'recon'; readonly deck: Side; readonly count: number }
  /** The opponent's Recon: the player sees the discarded card, but not the one that stays. */
  | { readonly kind: 'secretRecon'; readonly deck: Side }
  /** It discards the opponent's strategy face up. */
  | { readonly kind: 'strategy' }
  /** Searches cards that the player does not know. The solver does not expand it. */
  | { readonly kind: 'unknown' };

const TABLE: Dependency = { kind: 'table' };
const PILES: Dependency = { kind: 'piles' };
const UNKNOWN: Dependency = { kind: 'unknown' };
const createDraw = (deck: Side): Dependency => ({ kind: 'draw', deck, count: 1 });

function getUseDependency(state: GameState, mover: Side, card: CardId, own: boolean): Dependency {
  if (!isCharacter(card)) return TABLE;
  // Whether these two have a target depends on the discard piles.
  if (card === 'obiwan' || card === 'piett') return PILES;
  if (card !== 'leia' && wouldFizzle(state, mover, card)) return TABLE;
  switch (card) {
    case 'han':
    case 'leia':
    case 'ig88':
      return own || wouldFizzle(state, mover, card) ? PILES : UNKNOWN;
    case 'veers':
      return createDraw(mover);
    case 'jabba':
      return own ? createDraw(mover) : PILES;
    case 'palpatine':
      return own ? { kind: 'strategy' } : TABLE;
    case 'droids':
      return own ? TABLE : { kind: 'strategy' };
    default:
      return TABLE;
  }
}

export function getDependency(
  state: GameState,
  { player }: Perspective,
  mover: Side,
  move: Move,
): Dependency {
  if (move.type === 'play') return createDraw(mover);
  if (move.type === 'use') return getUseDependency(state, mover, move.card, mover === player);
  if (move.type !== 'choose' || !state.choice) return TABLE;
  const deck = move.option === 'empire' || move.option === 'rebels' ? move.option : null;
  switch (state.choice.source) {
    case 'recon':
      if (!deck) return TABLE;
      return mover === player ? { kind: 'recon', deck, count: 2 } : { kind: 'secretRecon', deck };
    case 'ig88':
      return deck === getOpponent(player) ? UNKNOWN : PILES;
    case 'jabba':
      return move.option === 'play' ? createDraw(mover) : TABLE;
    case 'lando': {
      const count = move.cards?.length ?? 0;
      // A deck that runs out here is refilled with the very cards that he discards.
      if (count > state.sides[mover].deck.length) return UNKNOWN;
      return count > 0 ? { kind: 'draw', deck: mover, count } : TABLE;
    }
    case 'han':
    case 'leia':
    case 'obiwan':
    case 'piett':
      return PILES;
    default:
      return TABLE;
  }
}

/** Cards that may be at one position of a deck, with no known distribution among them. */
export interface Candidates {
  readonly cards: readonly CardId[];
  /** The number of deck cards that the group represents. */
  readonly weight: number;
}

/** Returns one group for each card from `index` on, and a single group for the unseen characters. */
export function listCandidates(
  state: GameState,
  { unseen }: Perspective,
  side: Side,
  index: number,
): Candidates[] {
  const { deck, reserve } = state.sides[side];
  const groups: Candidates[] = [];
  const characters: CardId[] = [];
  for (const card of deck.slice(index)) {
    if (unseen.has(card)) characters.push(card);
    else groups.push({ cards: [card], weight: 1 });
  }
  if (characters.length === 0) return groups;
  const cards = [...characters, ...reserve.filter((card) => unseen.has(card))].sort();
  return [...groups, { cards, weight: characters.length }];
}

/** Returns the state with `card` at `index`. A card from the reserve is swapped with an unseen character. */
export function withCardAt(
  state: GameState,
  perspective: Perspective,
  side: Side,
  index: number,
  card: CardId,
): GameState {
  const deck = [...state.sides[side].deck];
  let { reserve } = state.sides[side];
  let from = deck.indexOf(card);
  if (from < 0) {
    from = deck.findLastIndex((other) => perspective.unseen.has(other));
    reserve = reserve.map((other) => (other === card ? (deck[from] ?? other) : other));
  }
  deck[from] = deck[index] ?? card;
  deck[index] = card;
  return withSide(state, side, { deck, reserve });
}
