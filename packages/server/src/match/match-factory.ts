import { randomInt } from 'node:crypto';
import { mapSides, SIDES, type BySide, type Side } from '@evr/game';
import type { Origin, Policy, Settings } from '@evr/protocol';
import type { Database } from '../platform/storage/storage.ts';
import { runAfterCommit } from '../platform/storage/transaction.ts';
import { lookUpSeats } from '../platform/users/seats.ts';
import {
  assertPlayersEligible,
  OWNER_ABSENCE_TIMEOUT_MS,
  type EligibilityDependencies,
} from './eligibility.ts';
import { createMatchRecord } from './changes.ts';
import { getDefaultPolicy } from './policy.ts';
import type { MatchRecord } from './record.ts';
import type { MatchRegistry } from './registry.ts';
import type { MatchStore } from './repository/store.ts';

export interface StartRequest {
  /** For each side: a user id, `bot:<level>`, or null for an open seat. */
  seats: BySide<string | null>;
  settings: Settings;
  creatorId: string;
  origin: Origin;
  /** Overrides of the default policy. */
  policy?: Partial<Policy>;
  /**
   * The users whose pending offer or search is being accepted. With a live clock, each must be online and available.
   */
  offeredBy?: readonly string[];
  /** Wins so far in consecutive matches between the same players. */
  score?: BySide<number>;
}

/** Seats `first` on `side` (or a random side), and `second` on the other. */
export function assignSeats(
  first: string,
  second: string | null,
  side: Side | 'random' = 'random',
): StartRequest['seats'] {
  const own = side === 'random' ? SIDES[randomInt(2)] : side;
  return mapSides((each) => (each === own ? first : second));
}

/** The only code that creates matches. */
export class MatchFactory {
  private readonly context: EligibilityDependencies & { store: MatchStore; registry: MatchRegistry };

  constructor(context: EligibilityDependencies & { store: MatchStore; registry: MatchRegistry }) {
    this.context = context;
  }

  /**
   * Creates a match, which starts immediately if both seats are taken. `transaction` must come from
   * `runInTransaction`. An `ApiError` is thrown before any write, so the caller may catch it and continue the
   * transaction.
   */
  async startMatch(transaction: Database, { offeredBy, ...request }: StartRequest): Promise<MatchRecord> {
    const { store, registry, heartbeat } = this.context;
    const getSeat = await lookUpSeats(transaction, Object.values(request.seats));
    const seats = mapSides((side) => getSeat(request.seats[side]));
    const policy = { ...getDefaultPolicy(request.settings), ...request.policy };
    const record = createMatchRecord({ ...request, seats, policy }, heartbeat.now());
    await this.assertPlayersEligible(transaction, record, offeredBy);
    await store.insert(transaction, record);
    runAfterCommit(transaction, () => registry.announceCreation(record));
    return record;
  }

  /** Checks the eligibility of the record's players. Also called when a user joins an open match. */
  assertPlayersEligible(
    transaction: Database,
    record: MatchRecord,
    offeredBy: readonly string[] = [],
    absenceTimeoutMs = OWNER_ABSENCE_TIMEOUT_MS,
  ): Promise<void> {
    const players = SIDES.flatMap((side) => record.seats[side]?.id ?? []);
    return assertPlayersEligible(this.context, transaction, {
      ...record,
      players,
      offeredBy,
      absenceTimeoutMs,
    });
  }
}
