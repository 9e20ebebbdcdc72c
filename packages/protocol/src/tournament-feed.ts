/** The state that the `tournament` socket message follows, and its patches. This file does not import zod. */
import type { LiveTable, Tournament, TournamentPairing, TournamentStanding } from './tournaments.ts';

/** `rankOffset` is the rank minus that by scores and seed alone. Unlike the rank, it rarely changes with a result. */
type Scores = [points: number, buchholz: number, sonnebornBerger: number, rankOffset: number];

/** A tournament, keyed so that a change to one result or one score is a small patch. */
export interface TournamentFeedState {
  header: Omit<Tournament, 'standings' | 'pairings'>;
  /** By seed. */
  entrants: Record<string, Pick<TournamentStanding, 'user' | 'status' | 'place' | 'unclaimed'>>;
  /** By seed. */
  scores: Record<string, Scores>;
  /** By `round:table`. */
  pairings: Record<string, TournamentPairing>;
  /** The running matches, by table. */
  tables: Record<string, LiveTable>;
  lastChatLine: string | null;
}

export type FeedTournament = Omit<TournamentFeedState, 'tables' | 'lastChatLine'>;

/** Objects are merged recursively, other values replace, and the key `-` lists the keys to delete. */
export type Patch = Record<string, unknown>;

/** Identifies one state of one server's feed. */
export interface FeedCursor {
  feed: string;
  index: number;
}

export interface TournamentFeedReply {
  cursor: FeedCursor;
  /** If true, `patches` apply to the state at the request's cursor. Otherwise they apply to `{}`. */
  resumed: boolean;
  patches: Patch[];
  /** The server's clock, in ms. */
  now: number;
}

export interface TournamentChange {
  tournament: string;
  index: number;
  patch: Patch;
  now: number;
}

const DELETED_KEYS = '-';

const isObject = (value: unknown): value is Patch =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Returns undefined if the two are equal. */
export function computePatch(before: object, after: object): Patch | undefined {
  const [source, target] = [before as Patch, after as Patch];
  let patch: Patch | undefined;
  for (const [key, value] of Object.entries(target)) {
    const previous = source[key];
    if (value === previous || value === undefined) continue;
    if (Array.isArray(value) && JSON.stringify(value) === JSON.stringify(previous)) continue;
    const change = isObject(value) && isObject(previous) ? computePatch(previous, value) : value;
    if (change !== undefined) (patch ??= {})[key] = change;
  }
  const deletedKeys = Object.keys(source).filter(
    (key) => source[key] !== undefined && target[key] === undefined,
  );
  return deletedKeys.length > 0 ? { ...patch, [DELETED_KEYS]: deletedKeys } : patch;
}

/** Does not modify `before`, and shares its unchanged parts. */
export function applyPatch(before: object, { [DELETED_KEYS]: deletedKeys = [], ...changes }: Patch): object {
  const result: Patch = { ...before };
  for (const key of deletedKeys as string[]) Reflect.deleteProperty(result, key);
  for (const [key, change] of Object.entries(changes)) {
    const previous = result[key];
    result[key] = isObject(change) && isObject(previous) ? applyPatch(previous, change) : change;
  }
  return result;
}

type ScoredRow = Pick<TournamentStanding, 'points' | 'buchholz' | 'sonnebornBerger' | 'seed'>;

const compareScores = (a: ScoredRow, b: ScoredRow): number =>
  b.points - a.points || b.buchholz - a.buchholz || b.sonnebornBerger - a.sonnebornBerger || a.seed - b.seed;

export function encodeTournament({ standings, pairings, ...header }: Tournament): FeedTournament {
  const state: FeedTournament = { header, entrants: {}, scores: {}, pairings: {} };
  for (const [index, row] of standings.toSorted(compareScores).entries()) {
    const { rank, seed, points, buchholz, sonnebornBerger, ...entrant } = row;
    state.entrants[seed] = entrant;
    state.scores[seed] = [points, buchholz, sonnebornBerger, rank - index - 1];
  }
  for (const pairing of pairings) state.pairings[`${pairing.round}:${pairing.table}`] = pairing;
  return state;
}

export function decodeTournament({ header, entrants, scores, pairings }: FeedTournament): Tournament {
  const standings = Object.entries(entrants)
    .map(([seed, entrant]) => {
      const [points, buchholz, sonnebornBerger, rank] = scores[seed] ?? [0, 0, 0, 0];
      return { ...entrant, seed: Number(seed), points, buchholz, sonnebornBerger, rank };
    })
    .sort(compareScores)
    .map((row, index) => ({ ...row, rank: row.rank + index + 1 }))
    .sort((a, b) => a.rank - b.rank);
  return {
    ...header,
    standings,
    pairings: Object.values(pairings).sort((a, b) => a.round - b.round || a.table - b.table),
  };
}
