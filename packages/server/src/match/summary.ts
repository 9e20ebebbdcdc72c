/** The only serializer of match summaries. Fields are allowlisted, so no secret can leak. */
import { mapSides, type BySide } from '@evr/game';
import type { MatchSummary, ViewerSummary } from '@evr/protocol';
import { readClock } from './clock.ts';
import { getNoShowRemainingMs, getOfferingSide } from './deadlines.ts';
import { findUserSide, hasPendingMove, type ListedMatch, type MatchHeader } from './record.ts';

export interface Viewer {
  userId: string;
  /** The site time at which clocks and deadlines are read. */
  now: number;
}

export const serializeSummary = (match: MatchHeader): MatchSummary => ({
  id: match.id,
  status: match.status,
  seats: match.seats,
  // The stored settings stay rated, so that a rematch or the next match of a series is rated again.
  settings: match.restored ? { ...match.settings, rated: false } : match.settings,
  restored: match.restored || undefined,
  result: match.result,
  createdAt: new Date(match.createdAt).toISOString(),
  finishedAt: match.finishedAt === null ? null : new Date(match.finishedAt).toISOString(),
});

export function getVictoryPoints({ snapshot }: ListedMatch): BySide<number> | null {
  const sides = snapshot?.state?.sides;
  return sides ? mapSides((side) => sides[side].vp) : null;
}

/** Returns the summary with the viewer's fields, or null if the viewer has no seat in the match. */
export function serializeViewerSummary(match: ListedMatch, { userId, now }: Viewer): ViewerSummary | null {
  const you = findUserSide(match, userId);
  if (!you) return null;
  const { snapshot } = match;
  const yourTurn = hasPendingMove(match, you);
  return {
    ...serializeSummary(match),
    vp: getVictoryPoints(match),
    version: match.version,
    you,
    yourTurn,
    round: snapshot?.state?.round ?? 0,
    origin: match.origin,
    clock: match.status === 'running' && snapshot?.clock ? readClock(snapshot.clock, now) : null,
    noShowIn: yourTurn && snapshot ? getNoShowRemainingMs({ ...match, snapshot }, now) : undefined,
    ending: snapshot?.ending,
    rematchOfferedBy: snapshot && getOfferingSide({ ...match, snapshot }, now),
  };
}
