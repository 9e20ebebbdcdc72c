/** Transitions of a finished match: rematch offers and the link to its successor. */
import { mapSides, getOpponent, type Side } from '@evr/game';
import { ApiError } from '../platform/api-error.ts';
import type { Database } from '../platform/storage/storage.ts';
import { getSeatHolder } from '../platform/users/seats.ts';
import { getOfferingSide } from './deadlines.ts';
import type { StartRequest } from './match-factory.ts';
import type { Change, MatchRecord, Snapshot } from './record.ts';

/** Maximum offers per side. Each offer and withdrawal stores a version, so the count must be bounded. */
export const MAX_OFFERS = 5;

function createRematchChange(
  record: MatchRecord,
  side: Side | null,
  part: Pick<Snapshot, 'rematch' | 'offers'>,
): Change {
  const version = record.version + 1;
  return {
    record: { ...record, version, snapshot: { ...record.snapshot, ...part } },
    entry: { version, kind: 'rematch', side, events: [] },
  };
}

function requirePlayed(record: MatchRecord): void {
  if (record.status !== 'finished') throw new ApiError('notFinished', 'This match has not finished.');
  if (!record.snapshot.state) throw new ApiError('notStarted', 'This match never had two players.');
}

export type StartNext = (transaction: Database, last: MatchRecord) => Promise<MatchRecord>;

/** Starts the successor in the transaction that sets `rematch.next`. Returns null if `rematch.next` is already set. */
export function startNextMatch(record: MatchRecord, side: Side | null, start: StartNext): Change | null {
  requirePlayed(record);
  if (record.snapshot.rematch.next) return null;
  const createLinkChange = (next: string | null): Change =>
    createRematchChange(record, side, { rematch: { offeredBy: null, next } });
  return {
    ...createLinkChange(null),
    runInCommit: async (transaction) => createLinkChange((await start(transaction, record)).id).record,
  };
}

export type StartRematch = (transaction: Database, request: StartRequest) => Promise<MatchRecord>;

/** Offers a rematch or accepts the opponent's offer. A bot always accepts. Idempotent. */
export function requestRematch(
  startRematch: StartRematch,
  record: MatchRecord,
  side: Side,
  now: number,
): Change | null {
  requirePlayed(record);
  const { seats, settings, creatorId, snapshot } = record;
  const offeredBy = getOfferingSide(record, now);
  if (snapshot.rematch.next || offeredBy === side) return null;
  const opponentId = seats[getOpponent(side)]?.id;
  if (offeredBy || !opponentId) {
    return startNextMatch(record, side, (transaction) =>
      startRematch(transaction, {
        seats: mapSides((each) => getSeatHolder(seats[getOpponent(each)])),
        score: mapSides((each) => snapshot.score[getOpponent(each)]),
        settings,
        creatorId,
        origin: { type: 'rematch' },
        offeredBy: opponentId ? [opponentId] : [],
      }),
    );
  }
  const made = mapSides((each) => (snapshot.offers?.made[each] ?? 0) + Number(each === side));
  if (made[side] > MAX_OFFERS)
    throw new ApiError(
      'offeredEnough',
      `You have offered ${MAX_OFFERS} times. Your opponent can still offer a rematch.`,
    );
  return createRematchChange(record, side, {
    rematch: { offeredBy: side, next: null },
    offers: { made, lastAt: now },
  });
}

/** Withdraws the side's own offer or declines the opponent's. */
export function cancelRematch(record: MatchRecord, side: Side, now: number): Change | null {
  requirePlayed(record);
  const offeredBy = getOfferingSide(record, now);
  if (!offeredBy) return null;
  const declinedBy = offeredBy === side ? undefined : side;
  return createRematchChange(record, side, { rematch: { offeredBy: null, next: null, declinedBy } });
}

export function removeExpiredOffer(record: MatchRecord, now: number): Change | null {
  if (!record.snapshot.rematch.offeredBy || getOfferingSide(record, now)) return null;
  return createRematchChange(record, null, { rematch: { offeredBy: null, next: null } });
}
