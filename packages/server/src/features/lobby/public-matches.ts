import type { MatchSummary, Page } from '@evr/protocol';
import * as MatchRepository from '../../match/repository/index.ts';
import type { Services } from '../feature.ts';

export type ListDependencies = Services<'storage' | 'heartbeat' | 'presence'>;

export async function listPublicMatches(
  { storage, heartbeat, presence }: ListDependencies,
  status: 'open' | 'running',
  page: Page,
): Promise<MatchSummary[]> {
  // An open match is listed only if its creator's presence is stored. Ignore errors: the database may be read-only.
  if (status === 'open') await presence.flush().catch(() => undefined);
  return MatchRepository.listPublic(storage.db, status, page, heartbeat.now());
}
