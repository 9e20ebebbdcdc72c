import { getTranslator } from '@evr/i18n/node';
import type { Tournament, TournamentPairing } from '@evr/protocol';
import { escapeMarkup } from '../../platform/outbound/webhook.ts';
import type { Announcement } from './announcements.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

export function formatAnnouncement(
  { name, standings, pairings }: Tournament,
  { topic, round, table }: Announcement,
  language: string | null,
): { heading: string; lines: string[] } {
  const t = getTranslator(language);
  const users = new Map(standings.map(({ user }) => [user.id, user]));

  function formatName(id: string | null): string {
    const user = users.get(id ?? '');
    return user && user.kind !== 'deleted' ? escapeMarkup(user.name) : t('announcement.deletedPlayer');
  }

  function formatPairing({ table, players, outcome, winner }: TournamentPairing): string {
    const line = t('announcement.table', { table, players: players.map(formatName).join(' – ') });
    if (outcome === null || (topic === 'pairings' && outcome !== 'bye')) return line;
    return `${line} (${t(`announcement.outcome.${outcome}`, { name: formatName(winner) })})`;
  }

  const podium = standings.flatMap(({ user, points, place }) =>
    place ? `${MEDALS[place - 1]} ${formatName(user.id)} (${points.toLocaleString(t.locale)})` : [],
  );
  const heading = t(`announcement.${topic}`, { name: escapeMarkup(name), round });
  if (topic === 'cancelled') return { heading, lines: [] };
  if (topic === 'correctedPodium') return { heading, lines: podium };
  const tables = pairings.filter(
    (pairing) => pairing.round === round && (table ?? pairing.table) === pairing.table,
  );
  return { heading, lines: [...(topic === 'podium' ? podium : []), ...tables.map(formatPairing)] };
}
