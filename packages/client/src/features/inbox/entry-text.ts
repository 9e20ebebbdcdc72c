import { getOpponent } from '@evr/game';
import type { InboxMatch } from '@evr/protocol';
import type { IconName } from '../../base/art/Icon.tsx';
import type { TextKey, Translate } from '../../base/i18n/useT.ts';
import type { Entry, EntryKind } from '../../shell/inbox/entries.ts';
import { getSeatName } from '../../shell/players/seat-name.ts';
import { formatSettings } from '../lobby/index.ts';

export const ICONS: Record<EntryKind, IconName> = {
  live: 'play',
  challenge: 'bell',
  rematch: 'swap',
  turn: 'play',
  request: 'bell',
  result: 'flag',
  chat: 'chat',
  declined: 'info',
  search: 'search',
  ownChallenge: 'user',
  ownRematch: 'swap',
  theirTurn: 'pause',
  open: 'link',
  note: 'info',
};

interface EntryText {
  headline: string;
  details: string[];
}

const MAX_NAME_CHARACTERS = 22;

/** Truncates `name` and wraps it in bidirectional isolates, so that right-to-left text cannot reorder the sentence. */
function isolateName(name: string): string {
  const characters = [...name];
  const shown =
    characters.length > MAX_NAME_CHARACTERS
      ? `${characters.slice(0, MAX_NAME_CHARACTERS - 2).join('')}…`
      : name;
  return `\u2068${shown}\u2069`;
}

function getOutcome({ result, you, seats }: InboxMatch): 'won' | 'lost' | 'drawn' | 'calledOff' | 'expired' {
  if (!seats.empire || !seats.rebels) return 'expired';
  if (result?.winner) return result.winner === you ? 'won' : 'lost';
  return result?.reason === 'abort' ? 'calledOff' : 'drawn';
}

function formatEndReason(t: Translate, { ending, origin, you }: InboxMatch, name: string): string | null {
  if (!ending) return null;
  if (ending.cause === 'restored') return t('ending.restored');
  if (ending.sides.length === 0) return origin.type === 'tournament' ? t('ending.byOrganiser') : null;
  return t(`inbox.why.${ending.sides.includes(you) ? 'you' : 'they'}`, { cause: ending.cause, name });
}

/** The round and the score tell two matches against the same opponent apart. */
function formatStanding(t: Translate, { status, round, vp, you, clock }: InboxMatch): string[] {
  if (status !== 'running' || !vp) return [];
  const opponent = getOpponent(you);
  return [
    ...(round > 0 ? [t('inbox.standing', { round, own: vp[you], other: vp[opponent] })] : []),
    ...(clock?.pausedFor?.[opponent] ? [t('inbox.theirVacation')] : []),
    ...(clock?.pausedFor?.[you] ? [t('inbox.yourVacation')] : []),
  ];
}

function formatMatchEntry(t: Translate, { kind, match }: Extract<Entry, { match: InboxMatch }>): EntryText {
  const { you, seats, settings, origin, unreadChat, unreadResult } = match;
  const name = isolateName(getSeatName(t, seats[you === 'empire' ? 'rebels' : 'empire']));
  const chat = unreadChat.length > 0 ? [t('inbox.unreadChat', { count: unreadChat.length })] : [];
  const event =
    origin.type === 'tournament' || origin.type === 'series' ? [t(`inbox.origin.${origin.type}`)] : [];
  const terms = [...chat, ...formatStanding(t, match), ...event, ...formatSettings(t, settings)];
  const outcome = getOutcome(match);
  const result = t(`inbox.result.${outcome}`, { name });
  switch (kind) {
    case 'live':
      return { headline: t(match.yourTurn ? 'inbox.turn' : 'inbox.live', { name }), details: terms };
    case 'result': {
      const reason = outcome !== 'expired' && formatEndReason(t, match, name);
      return { headline: result, details: reason ? [reason, ...chat, ...event] : terms };
    }
    case 'rematch':
      return { headline: t('inbox.rematch', { name }), details: unreadResult ? [result, ...terms] : terms };
    case 'open':
      return { headline: t(`inbox.invitation.${settings.visibility}`), details: terms };
    default:
      return { headline: t(`inbox.${kind}`, { name }), details: terms };
  }
}

export function formatEntry(t: Translate, entry: Entry): EntryText {
  if ('match' in entry) return formatMatchEntry(t, entry);
  if ('item' in entry) {
    const { type, name } = entry.item;
    return { headline: t(`inbox.item.${type}` as TextKey, { name: isolateName(name) }), details: [] };
  }
  if ('seek' in entry) {
    const { delay, rated, clock, targetVp } = entry.seek;
    const headline = t(delay > 0 ? 'pairing.delayed' : `pairing.searching.${rated ? 'rated' : 'casual'}`);
    const called = entry.calledCount ? [t('pairing.called', { count: entry.calledCount })] : [];
    return {
      headline,
      details: [...called, t(`lobby.clockTag.${clock}`), t('lobby.targetTag', { points: targetVp })],
    };
  }
  const { from, to, rated, clock, targetVp, visibility, bestOf } = entry.challenge;
  const { name, rating, provisional } = entry.kind === 'challenge' ? from : to;
  const mark = rating === undefined ? '' : ` (${rating}${provisional ? '?' : ''})`;
  return {
    headline: t(`inbox.${entry.kind}`, { name: isolateName(name) + mark }),
    details: [
      t(rated ? 'pairing.rated' : 'pairing.casual'),
      t(`lobby.clockTag.${clock}`),
      t('lobby.targetTag', { points: targetVp }),
      ...(bestOf > 1 ? [t('series.bestOf', { bestOf })] : []),
      t(`create.visibility.${visibility}`),
    ],
  };
}
