/** Conditions for each opponent's three stars. Each requires a win, and they can be earned in different matches. */
import type { Style } from '@evr/bots/campaign';
import {
  getEventCard,
  isCharacter,
  getOpponent,
  getPowerId,
  type GameEvent,
  type GameState,
  type RoundResult,
  type Side,
} from '@evr/game';
import { STARS, type Star } from './campaign-progress.ts';

/** The `margin` star requires the opponent to score at most this many victory points. */
export const MAX_POINTS_CONCEDED = 3;

export interface PlayedMatch {
  /** The player's side. */
  readonly side: Side;
  readonly state: GameState;
  readonly events: readonly GameEvent[];
}

type FeatPredicate = (match: PlayedMatch) => boolean;

const getObjective = ({ event }: RoundResult): number => getEventCard(event).objective;

const getWonRounds = ({ state, side }: PlayedMatch): RoundResult[] =>
  state.rounds.filter(({ winner }) => winner === side);

/** Whether the player won a round that contains an event satisfying `isMatchingEvent`. */
function hasWonRoundWithEvent(
  { events, side }: PlayedMatch,
  isMatchingEvent: (event: GameEvent) => boolean,
): boolean {
  let seen = false;
  return events.some((event) => {
    seen = event.type !== 'roundStarted' && (seen || isMatchingEvent(event));
    return seen && event.type === 'roundDecided' && event.result.winner === side;
  });
}

const getUsedCards = ({ events, side }: PlayedMatch): string[] =>
  events.flatMap((event) => (event.type === 'used' && event.side === side ? [event.card] : []));

/** The condition of the `feat` star for each style. The message `campaign.<style>.feat` describes it. */
const FEATS: Readonly<Record<Style, FeatPredicate>> = {
  reckless: ({ state, side }) => state.rounds.every((round) => round.totals[side] <= getObjective(round)),
  timid: (match) => getWonRounds(match).some((round) => round.totals[match.side] === getObjective(round)),
  drilled: (match) =>
    getWonRounds(match).some(({ strategies }) => strategies[getOpponent(match.side)] === 'deception'),
  attacker: (match) =>
    hasWonRoundWithEvent(
      match,
      (event) => event.type === 'used' && event.side !== match.side && getPowerId(event.card) === 'military',
    ),
  hoarder: ({ events, side }) =>
    events.filter((event) => event.type === 'readied' && event.side === side).length >= 3,
  bluffer: (match) => getWonRounds(match).some(({ strategies }) => strategies[match.side] === 'deception'),
  scout: (match) => getUsedCards(match).filter((card) => getPowerId(card) === 'recon').length >= 3,
  spender: ({ state, side }) => state.sides[side].influence >= 3,
  jammer: (match) => getUsedCards(match).filter(isCharacter).length >= 3,
  spy: (match) =>
    hasWonRoundWithEvent(
      match,
      (event) =>
        event.type === 'strategyPicked' && event.side === match.side && event.by === getOpponent(match.side),
    ),
  reader: ({ events, side }) =>
    events.some((event) => event.type === 'roundDecided' && event.deceived && event.result.winner === side),
  master: ({ state: { rounds }, side }) =>
    rounds.some((_, first) => [0, 1, 2].every((later) => rounds[first + later]?.winner === side)),
};

export function computeEarnedStars(style: Style, match: PlayedMatch): Star[] {
  const { side, state } = match;
  if (state.result?.winner !== side) return [];
  const earned: Record<Star, boolean> = {
    win: true,
    margin: state.sides[getOpponent(side)].vp <= MAX_POINTS_CONCEDED,
    feat: FEATS[style](match),
  };
  return STARS.filter((star) => earned[star]);
}
