import type { MatchSummary, Seat } from '@evr/protocol';
import * as MatchRepository from '../../match/repository/index.ts';
import { splitIntoBatches } from '../../platform/storage/batches.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { Services } from '../feature.ts';
import { INITIAL_RATING } from '../ratings/index.ts';

const MAX_CANDIDATES = 200;
const STALLED_AFTER_MS = 2 * 60_000;
const SNAPSHOTS_PER_QUERY = 5;
const MAX_AGE_MS = 2_000;

const getRating = (seat: Seat | null): number => seat?.rating ?? INITIAL_RATING.rating;
const getStrength = ({ seats }: MatchSummary): number => getRating(seats.empire) + getRating(seats.rebels);

const compareCandidates = (a: MatchSummary, b: MatchSummary): number =>
  Number(b.settings.opponent === 'human') - Number(a.settings.opponent === 'human') ||
  Number(b.settings.rated) - Number(a.settings.rated) ||
  getStrength(b) - getStrength(a);

/** Selects a running public match, ordered by recent activity, human opponent, rated, and the sum of the ratings. */
async function findFeaturedMatch(db: Database, now: number): Promise<string | null> {
  const candidates = await MatchRepository.listPublic(db, 'running', { limit: MAX_CANDIDATES }, now);
  const ids = candidates.sort(compareCandidates).map(({ id }) => id);
  // Only a snapshot has the time of the last move, so they are loaded in order until one is recent.
  for (const batch of splitIntoBatches(ids, SNAPSHOTS_PER_QUERY)) {
    const active = (await MatchRepository.getListedMatches(db, batch)).find(
      ({ status, snapshot }) =>
        status === 'running' && snapshot && now - snapshot.activeAt < STALLED_AFTER_MS,
    );
    if (active) return active.id;
  }
  return ids[0] ?? null;
}

/** All viewers ask for the next match at the same moment, so they share one selection. */
export class FeaturedMatchCache {
  private readonly services: Services<'storage' | 'heartbeat'>;
  private cached: { id: Promise<string | null>; expiresAt: number } | undefined;

  constructor(services: Services<'storage' | 'heartbeat'>) {
    this.services = services;
  }

  getMatchId(): Promise<string | null> {
    const now = this.services.heartbeat.now();
    if (this.cached && now < this.cached.expiresAt) return this.cached.id;
    const id = findFeaturedMatch(this.services.storage.db, now);
    this.cached = { id, expiresAt: now + MAX_AGE_MS };
    id.catch(() => this.invalidate());
    return id;
  }

  invalidate(): void {
    this.cached = undefined;
  }
}
