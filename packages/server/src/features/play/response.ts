import type { Match, User } from '@evr/protocol';
import { findUserSide, type MatchRecord } from '../../match/record.ts';
import { serializeMatch } from '../../match/serialize.ts';
import type { Services } from '../feature.ts';
import { readOrderStatus } from '../orders/index.ts';
import { getMatchSeries, hasSeriesOrigin } from '../series/index.ts';

/** Renews the presence lease of a player who uses HTTP only. */
export function markPresent(
  { presence }: Services<'presence'>,
  record: MatchRecord,
  user: User | null,
): void {
  const you = findUserSide(record, user?.id);
  if (you && record.status !== 'finished') presence.renewLease(record.id, you);
}

/** Returns the match as `user` sees it over HTTP, which adds its series and their standing orders. */
export async function createMatchResponse(
  context: Services<'storage' | 'matches' | 'presence' | 'heartbeat'>,
  record: MatchRecord,
  user: User | null,
): Promise<Match> {
  markPresent(context, record, user);
  const you = findUserSide(record, user?.id);
  const series = hasSeriesOrigin(record) ? await getMatchSeries(context, record) : undefined;
  const orders = you ? (await readOrderStatus(context, record, you)).orders : {};
  return {
    ...serializeMatch(record, you, context.heartbeat.now()),
    series,
    orders: Object.keys(orders).length > 0 ? orders : undefined,
  };
}
