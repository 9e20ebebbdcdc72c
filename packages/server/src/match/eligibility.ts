/** All eligibility checks for taking a seat, for every match origin. */
import { isLive, type Status } from '@evr/protocol';
import type { Heartbeat } from '../platform/cluster/heartbeat.ts';
import { MAX_OPEN_MATCHES, type Limits } from '../platform/limits/limits.ts';
import type { PresenceTracker } from '../platform/presence/tracker.ts';
import { ApiError } from '../platform/api-error.ts';
import type { Database } from '../platform/storage/storage.ts';
import { loadBlockCheck, createUnreachableError } from '../platform/users/reachability.ts';
import { isActive, lockUsers, assertAccount, type UserRow } from '../platform/users/user-rows.ts';
import type { MatchRecord } from './record.ts';
import { countMatches, findLiveMatchId } from './repository/index.ts';

export const MAX_RUNNING_MATCHES = 200;

/** A live-clock offer other than a public open match is suspended after its owner has been offline this long. */
export const OWNER_ABSENCE_TIMEOUT_MS = 15_000;

export interface EligibilityDependencies {
  limits: Limits;
  presence: PresenceTracker;
  heartbeat: Heartbeat;
}

interface EligibilityRequest extends Pick<MatchRecord, 'settings' | 'policy' | 'status'> {
  /** The user ids of the one or two human players. */
  players: readonly string[];
  /** The ids of the users whose pending offer or search is being accepted. */
  offeredBy: readonly string[];
  /** The maximum time for which the users in `offeredBy` may have been offline. */
  absenceTimeoutMs: number;
}

/** Also called for offers, so that an offer that could never be accepted fails on creation. */
export function requireRatable(
  { rated, clock, opponent }: Pick<MatchRecord['settings'], 'rated' | 'clock' | 'opponent'>,
  user: Pick<UserRow, 'kind'>,
): void {
  if (!rated) return;
  if (clock === 'none' || opponent !== 'human')
    throw new ApiError('malformed', 'A rated match needs two accounts and a clock.');
  assertAccount(user);
}

export async function requireMatchQuota(
  limits: Limits,
  db: Database,
  userId: string,
  status: Status,
): Promise<void> {
  if (!limits.enabled) return;
  const maxCount = status === 'open' ? MAX_OPEN_MATCHES : MAX_RUNNING_MATCHES;
  limits.assertBelowLimit(
    await countMatches(db, status, userId),
    maxCount,
    `${status} matches for each user`,
  );
}

/** Whether the user has no running live-clock match and is below `MAX_RUNNING_MATCHES`. */
export const isAvailableForLiveMatch = async (
  limits: Limits,
  db: Database,
  userId: string,
): Promise<boolean> =>
  !(await findLiveMatchId(db, userId)) &&
  (!limits.enabled || (await countMatches(db, 'running', userId)) < MAX_RUNNING_MATCHES);

/** Throws an `ApiError` if a player is ineligible. Locks the users' rows, which serializes concurrent match starts. */
export async function assertPlayersEligible(
  { limits, presence, heartbeat }: EligibilityDependencies,
  transaction: Database,
  { settings, policy, status, players, offeredBy, absenceTimeoutMs }: EligibilityRequest,
): Promise<void> {
  const users = await lockUsers(transaction, players);
  for (const id of players) {
    const user = users.get(id);
    if (!isActive(user)) throw createUnreachableError();
    requireRatable(settings, user);
  }
  const [first, second] = players;
  if (first === second) throw new ApiError('illegal', 'Nobody can play against themselves.');
  if (!policy.arranged) {
    if (first && second && (await loadBlockCheck(transaction, [first]))(first, second))
      throw createUnreachableError();
    for (const id of players) await requireMatchQuota(limits, transaction, id, status);
  }
  if (!isLive(settings.clock) || settings.opponent !== 'human') return;
  const absenceCutoff = heartbeat.now() - absenceTimeoutMs;
  for (const id of offeredBy) {
    if (await findLiveMatchId(transaction, id))
      throw new ApiError(
        'busy',
        'A player is in another match on a live clock. The offer waits until it ends.',
      );
    if (!(await presence.wasSeenSince(transaction, id, absenceCutoff)))
      throw new ApiError('away', 'The other player has left the site. The offer waits until they are back.');
  }
}
