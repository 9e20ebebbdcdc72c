/** Flattens the inbox into one list, sorted by urgency. */
import { isLive, type Challenge, type Inbox, type InboxItem, type InboxMatch } from '@evr/protocol';

const WAITING = ['live', 'challenge', 'rematch', 'turn', 'request', 'result', 'chat', 'declined'] as const;
const PENDING = ['search', 'ownChallenge', 'ownRematch', 'theirTurn', 'open', 'note'] as const;
const ORDER = [...WAITING, ...PENDING];

export type EntryKind = (typeof ORDER)[number];
type ChallengeKind = 'challenge' | 'ownChallenge' | 'declined';
type MatchKind = Exclude<EntryKind, ChallengeKind | 'search' | 'request' | 'note'>;

/** `key` changes when the entry's `kind` does. */
export type Entry = { key: string } & (
  | { kind: MatchKind; match: InboxMatch }
  | { kind: ChallengeKind; challenge: Challenge }
  | { kind: 'search'; seek: NonNullable<Inbox['seek']>; calledCount?: number }
  | { kind: 'request' | 'note'; item: InboxItem }
);

export const isWaiting = ({ kind }: Entry): boolean => ORDER.indexOf(kind) < WAITING.length;

export const isRunningLive = ({ status, settings }: InboxMatch): boolean =>
  status === 'running' && isLive(settings.clock);

function getMatchKind(match: InboxMatch): MatchKind {
  if (match.status === 'open') return 'open';
  // An untimed match with a no-show deadline is as urgent as a live one.
  if (isRunningLive(match) || (match.noShowIn !== undefined && !match.clock)) return 'live';
  if (match.yourTurn) return 'turn';
  if (match.rematchOfferedBy) return match.rematchOfferedBy === match.you ? 'ownRematch' : 'rematch';
  if (match.unreadResult) return 'result';
  return match.unreadChat.length > 0 ? 'chat' : 'theirTurn';
}

/** Lower is more urgent. Untimed matches, which can be claimed within minutes, precede the others, newest first. */
function getUrgency(entry: Entry): number {
  if (!('match' in entry)) return 0;
  const { noShowIn, clock, you, createdAt } = entry.match;
  return noShowIn ?? clock?.remaining[you] ?? -Date.parse(createdAt);
}

export function createEntries(
  { matches, seek, calledCount, challenges, items }: Inbox,
  userId: string | undefined,
): Entry[] {
  const entries: Entry[] = seek ? [{ key: 'search', kind: 'search', seek, calledCount }] : [];
  for (const match of matches) {
    const kind = getMatchKind(match);
    entries.push({ key: `${kind}:${match.id}`, kind, match });
  }
  // An accepted challenge is among the matches.
  for (const challenge of challenges.filter(({ status }) => status !== 'accepted')) {
    const own = challenge.status === 'declined' ? 'declined' : 'ownChallenge';
    const kind = challenge.from.id === userId ? own : 'challenge';
    entries.push({ key: `${kind}:${challenge.id}`, kind, challenge });
  }
  for (const item of items)
    entries.push({ key: `${item.type}:${item.id}`, kind: item.waiting ? 'request' : 'note', item });
  return entries.sort(
    (a, b) =>
      ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) || (isWaiting(a) ? getUrgency(a) - getUrgency(b) : 0),
  );
}
