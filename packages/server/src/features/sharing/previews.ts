/**
 * Link previews for matches, series, tournaments and seasons. They contain only data that the page shows to anonymous
 * visitors.
 */
import { getOpponent, SIDES, type Side } from '@evr/game';
import { getTranslator, resolveLanguage } from '@evr/i18n/node';
import type { Seat } from '@evr/protocol';
import { getSeatHolder } from '../../platform/users/seats.ts';
import type { Services } from '../feature.ts';
import { readPreferences } from '../people/index.ts';
import { readSeries } from '../series/index.ts';
import { getTournament, serializeSeason, serializeTournament } from '../tournaments/index.ts';
import type { Picture, PictureRow } from './picture.ts';

export const GAME_NAME = 'Empire vs. Rebellion';

export interface Preview {
  language: string;
  title: string;
  description: string;
  /** Set only for a result. Other previews use the site's default image. */
  picture?: Picture;
}

type Dependencies = Services<'storage' | 'matches'>;
/** If the language `tag` is undefined, the creator's language is used. */
type PreviewBuilder = (services: Dependencies, id: string, tag: string | undefined) => Promise<Preview>;

export const buildSitePreview = (language: string, title = GAME_NAME): Preview => ({
  language,
  title,
  description: getTranslator(language)('preview.tagline'),
});

function getDisplayName(language: string, seat: Seat | null): string {
  const t = getTranslator(language);
  if (seat?.level) return t('preview.bot', { level: seat.level });
  return !seat || seat.kind === 'deleted' ? t('preview.deletedPlayer') : seat.name;
}

const loadLanguage = async ({ storage }: Dependencies, creatorId: string, tag?: string): Promise<string> =>
  resolveLanguage(tag ?? (await readPreferences(storage.db, creatorId)).language);

const formatDate = (language: string, time: number | null): string =>
  new Date(time ?? 0).toLocaleDateString(getTranslator(language)('preview.locale').replace('_', '-'), {
    dateStyle: 'long',
    timeZone: 'UTC',
  });

function buildPendingPreview(language: string, seats: (Seat | null)[], isOpen: boolean): Preview {
  const t = getTranslator(language);
  const [first, second] = seats.flatMap((seat) => (seat ? [getDisplayName(language, seat)] : []));
  const invitation = first && isOpen ? t('preview.invitation', { name: first, game: GAME_NAME }) : GAME_NAME;
  const title = first && second ? `${t('preview.versus', { first, second })} · ${GAME_NAME}` : invitation;
  return buildSitePreview(language, title);
}

function buildResultPreview(
  language: string,
  rows: [PictureRow, PictureRow],
  heading: string,
  footer: string,
): Preview {
  const t = getTranslator(language);
  const [first, second] = rows;
  // The score is omitted if the winner was not ahead, as after a resignation.
  const winKey = Number(first.score) > Number(second.score) ? 'preview.beatWithScore' : 'preview.beat';
  const values = { first: first.name, second: second.name, score: `${first.score}–${second.score}` };
  return {
    language,
    title: `${t(first.won ? winKey : 'preview.drew', values)} · ${GAME_NAME}`,
    description: `${heading}. ${t('preview.watch')}`,
    picture: { heading, rows, footer },
  };
}

const buildMatchPreview: PreviewBuilder = async (services, id, tag) => {
  const { seats, result, status, snapshot, creatorId, finishedAt } = await services.matches.read(id);
  const language = await loadLanguage(services, creatorId, tag);
  const t = getTranslator(language);
  const { state } = snapshot;
  if (!result || result.reason === 'abort' || !state)
    return buildPendingPreview(language, [seats.empire, seats.rebels], status === 'open');
  const createRow = (side: Side): PictureRow => ({
    name: getDisplayName(language, seats[side]),
    fallbackName: t(`preview.side.${side}`),
    score: String(state.sides[side].vp),
    mark: side,
    won: side === result.winner,
  });
  const first = result.winner ?? 'empire';
  const heading = t(result.winner ? `preview.reason.${result.reason}` : 'preview.draw');
  const footer = formatDate(language, finishedAt);
  return buildResultPreview(language, [createRow(first), createRow(getOpponent(first))], heading, footer);
};

const buildSeriesPreview: PreviewBuilder = async (services, id, tag) => {
  const { row, last, winner, wins, status } = await readSeries(services, id);
  const language = await loadLanguage(services, last.creatorId, tag);
  const t = getTranslator(language);
  const { seats } = last;
  const first = SIDES.find((side) => winner !== null && getSeatHolder(seats[side]) === winner);
  if (!first) return buildPendingPreview(language, [seats.empire, seats.rebels], status === 'open');
  const createRow = (side: Side): PictureRow => ({
    name: getDisplayName(language, seats[side]),
    fallbackName: t('preview.rank', { rank: side === first ? 1 : 2 }),
    score: String(wins[getSeatHolder(seats[side]) ?? ''] ?? 0),
    mark: null,
    won: side === first,
  });
  const heading = t('preview.series', { bestOf: row.best_of });
  const footer = formatDate(language, last.finishedAt);
  return buildResultPreview(language, [createRow(first), createRow(getOpponent(first))], heading, footer);
};

/** The result of a tournament or season named `eventName`, or undefined if nobody took first place. */
function buildPodiumPreview(
  language: string,
  eventName: string,
  standings: readonly { place?: number; points: number; user: Seat }[],
  playerCount: number,
): Preview | undefined {
  const t = getTranslator(language);
  const podium = standings.flatMap(({ place, points, user }) =>
    place ? { rank: place, points, name: getDisplayName(language, user) } : [],
  );
  if (podium[0]?.rank !== 1) return undefined;
  const rankLines = podium.map(
    ({ rank, name, points }) => `${rank}. ${name}, ${t('preview.points', { points })}`,
  );
  const rows = podium.map(({ rank, name, points }) => ({
    name,
    fallbackName: t('preview.rank', { rank }),
    score: points.toLocaleString(language),
    mark: rank,
    won: rank === 1,
  }));
  const footer = t('preview.players', { count: playerCount });
  return {
    language,
    title: `${t('preview.wonTournament', { winner: podium[0].name, tournament: eventName })} · ${GAME_NAME}`,
    description: [...rankLines, footer].join(' · '),
    picture: { heading: eventName, rows, footer },
  };
}

const buildTournamentPreview: PreviewBuilder = async (services, id, tag) => {
  const row = await getTournament(services.storage.db, id);
  const language = await loadLanguage(services, row.organiser_id, tag ?? row.language ?? undefined);
  const plain = buildSitePreview(language, `${row.name} · ${GAME_NAME}`);
  if (row.status === 'cancelled') return plain;
  if (row.status !== 'finished')
    return { ...plain, description: getTranslator(language)('preview.joinTournament') };
  const { standings, entrants } = await serializeTournament(services.storage.db, row);
  return buildPodiumPreview(language, row.name, standings, entrants) ?? plain;
};

const buildSeasonPreview: PreviewBuilder = async (services, id, tag) => {
  const { name, organiser, standings } = await serializeSeason(services.storage.db, id, null);
  const language = await loadLanguage(services, organiser.id ?? '', tag);
  return (
    buildPodiumPreview(language, name, standings, standings.length) ??
    buildSitePreview(language, `${name} · ${GAME_NAME}`)
  );
};

/** Keyed by the first path segment. Each builder throws `notFound` for an unknown ID. */
export const PREVIEW_BUILDERS: Readonly<Record<string, PreviewBuilder>> = {
  m: buildMatchPreview,
  replay: buildMatchPreview,
  s: buildSeriesPreview,
  t: buildTournamentPreview,
  season: buildSeasonPreview,
};
