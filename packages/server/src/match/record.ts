import {
  SIDES,
  type BySide,
  type GameState,
  type Move,
  type RecordedEvent,
  type Result,
  type Side,
} from '@evr/game';
import type { Ending, MatchFacts, Origin, Policy, Seat, Settings, Status } from '@evr/protocol';
import type { EntryRow } from '../platform/storage/tables.ts';
import type { Clock } from './clock.ts';
import type { Database } from '../platform/storage/storage.ts';

/** The mutable part of a match, stored as JSON in `matches.snapshot`. */
export interface Snapshot {
  /** Null until both seats are taken. */
  readonly state: GameState | null;
  /** The version at which each side's pending decision was requested. */
  readonly askedAt: BySide<number>;
  /** The site time at which each side's pending decision was requested. */
  readonly askedSince: BySide<number>;
  readonly clock: Clock | null;
  /** Site time of the match's start, or of its creation while it is open. */
  readonly startedAt: number;
  /** Site time of the last move. */
  readonly activeAt: number;
  /** Wins in this sequence of rematches, including this match once it has finished. */
  readonly score: BySide<number>;
  readonly rematch: MatchFacts['rematch'];
  /** The number of rematch offers by each side, and the site time of the latest. */
  readonly offers?: { readonly made: BySide<number>; readonly lastAt: number };
  readonly ending?: Ending;
  /** The match's progress when it was ended early, which the final `state` does not retain. */
  readonly interrupted?: { readonly begun: boolean; readonly waitingFor: readonly Side[] };
  /** Site time of the match's end. */
  readonly endedAt?: number;
  readonly ratings?: MatchFacts['ratings'];
  readonly unrated?: MatchFacts['unrated'];
}

/** The server's immutable representation of a match. Each change creates a new record. */
export interface MatchRecord {
  readonly id: string;
  readonly status: Status;
  readonly version: number;
  readonly settings: Settings;
  readonly origin: Origin;
  readonly policy: Policy;
  readonly creatorId: string;
  readonly seats: BySide<Seat | null>;
  readonly seed: string;
  readonly commitment: string;
  readonly rulesVersion: number;
  readonly createdAt: number;
  readonly finishedAt: number | null;
  readonly result: Result | null;
  /** A restore rewound the match, so its players may know hidden cards. It is unrated, and can always be aborted. */
  readonly restored: boolean;
  readonly snapshot: Snapshot;
}

/** The fields of a record that need no snapshot. */
export type MatchHeader = Pick<
  MatchRecord,
  'id' | 'status' | 'settings' | 'origin' | 'seats' | 'result' | 'createdAt' | 'finishedAt' | 'restored'
>;

/** A match as loaded for a list. `snapshot` is null if the stored value is corrupt. */
export type ListedMatch = MatchHeader &
  Pick<MatchRecord, 'policy' | 'version'> & { readonly snapshot: Snapshot | null };

export type Versioned = Pick<MatchRecord, 'version' | 'snapshot'>;

/** The log entry that produced one version of a match. */
export interface Entry {
  readonly version: number;
  readonly kind: EntryRow['kind'];
  readonly side: Side | null;
  readonly events: readonly RecordedEvent[];
  readonly move?: Move;
  readonly key?: string;
  readonly entropy?: string;
}

export interface Change {
  readonly record: MatchRecord;
  readonly entry: Entry;
  /** Runs in the transaction that stores the change, and returns the record to store. May throw an `ApiError`. */
  readonly runInCommit?: (transaction: Database) => Promise<MatchRecord>;
}

export function findUserSide(record: Pick<MatchRecord, 'seats'>, userId: string | undefined): Side | null {
  if (userId === undefined) return null;
  return SIDES.find((side) => record.seats[side]?.id === userId) ?? null;
}

/** Returns the side of a bot with a pending move, if any. */
export function findBotToMove({ seats, snapshot }: MatchRecord): Side | undefined {
  return SIDES.find((side) => seats[side]?.kind === 'bot' && snapshot.state?.sides[side].asked);
}

/** Whether a human on `side` has a pending move. */
export const hasPendingMove = ({ status, seats, snapshot }: ListedMatch, side: Side): boolean =>
  status === 'running' && seats[side]?.kind !== 'bot' && Boolean(snapshot?.state?.sides[side].asked);
