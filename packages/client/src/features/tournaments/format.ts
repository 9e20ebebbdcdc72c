import type { PairingDecision, Seat, Tournament, TournamentSummary } from '@evr/protocol';
import { getDateLocale } from '../../base/i18n/date-locale.ts';
import type { Translate } from '../../base/i18n/useT.ts';
import { getSeatName } from '../../shell/players/seat-name.ts';

export type GetName = (userId: string | null | undefined) => string;

export function createSeatLookup({ standings }: Tournament): (userId: string) => Seat | null {
  const seats = new Map(standings.map(({ user }) => [user.id, user]));
  return (userId) => seats.get(userId) ?? null;
}

export function createNameLookup(t: Translate, tournament: Tournament): GetName {
  const getSeat = createSeatLookup(tournament);
  return (userId) => getSeatName(t, getSeat(userId ?? ''));
}

/** Joins short labels for a tournament's settings. */
export function formatTournamentSettings(t: Translate, tournament: TournamentSummary): string {
  const { format, clock, bestOf, rated, targetVp } = tournament;
  return [
    t(`tournament.format.${format}`),
    tournament.overTheBoard ? t('tournament.venue.true') : t(`lobby.clockTag.${clock}`),
    ...(bestOf > 1 ? [t('series.bestOf', { bestOf })] : []),
    t('lobby.targetTag', { points: targetVp }),
    ...(rated ? [t('lobby.rated')] : []),
  ].join(' · ');
}

/** The last three rounds of a knockout have names; other rounds are numbered. */
export function getRoundName(t: Translate, { format, rounds }: TournamentSummary, round: number): string {
  const remainingRounds = rounds - round;
  if (format === 'knockout' && remainingRounds < 3) return t(`tournament.knockoutRound.${remainingRounds}`);
  return t('tournament.roundOf', { round, rounds });
}

/** Formats `iso` in the device's time zone, including the zone's name. */
export const formatDateTime = (language: string, iso: string): string =>
  new Date(iso).toLocaleString(getDateLocale(language), {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });

export function formatProgress(t: Translate, language: string, tournament: TournamentSummary): string {
  const { status, startsAt, round } = tournament;
  if (status === 'running') return getRoundName(t, tournament, round);
  if (status === 'open' && startsAt)
    return t('tournament.startsAt', { time: formatDateTime(language, startsAt) });
  return t(`tournament.status.${status}`);
}

export const formatDecision = (
  t: Translate,
  { outcome, winner }: PairingDecision,
  getName: GetName,
): string => t(`tournament.decision.${outcome ?? 'none'}`, { name: getName(winner) });

/** Formats half points as a fraction, such as `2½`. */
export const formatPoints = (points: number): string =>
  points === 0.5 ? '½' : `${Math.floor(points)}${points % 1 === 0.5 ? '½' : ''}`;

const UNITS = [
  ['days', 24 * 60 * 60],
  ['hours', 60 * 60],
  ['minutes', 60],
] as const;

/** Formats `seconds` in the largest unit that divides it exactly. */
export function formatDuration(t: Translate, seconds: number): string {
  const [unit, size] = UNITS.find(([, item]) => seconds > 0 && seconds % item === 0) ?? ['seconds', 1];
  return t(`tournament.duration.${unit}`, { count: seconds / size });
}
