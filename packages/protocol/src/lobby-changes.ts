/** Delta encoding of the lobby. This file does not import zod, to keep it out of the client bundle. */
import type { MatchSummary, Seat, Settings } from './matches.ts';
import type { BotLevel } from './constants.ts';

export const LOBBY_LISTS = ['open', 'running'] as const;
export type LobbyList = (typeof LOBBY_LISTS)[number];

/** The number of newest matches in each list that receive live updates. */
export const LOBBY_SIZE = 20;

/** The fields of a match that a lobby row displays. */
export interface LobbyRow extends Pick<MatchSummary, 'id' | 'seats'> {
  settings: Pick<Settings, 'clock' | 'rated' | 'targetVp' | 'reshuffle'>;
}
export type LobbyRows = Record<LobbyList, readonly LobbyRow[]>;

/** A bot has its level in place of a name. */
export type PackedSeat = [
  id: string | null,
  name: string,
  kind: Seat['kind'],
  rating?: number,
  provisional?: boolean,
];

export type PackedRow = [
  id: string,
  clock: Settings['clock'],
  rated: boolean,
  targetVp: Settings['targetVp'],
  reshuffle: Settings['reshuffle'],
  empire: PackedSeat | null,
  rebels: PackedSeat | null,
];

/** `put` first removes the match from the list that contains it. */
export type LobbyChange = { drop: string } | { put: PackedRow; list: LobbyList; at: number };

/** Keeps a change under 400 bytes. Only a long name of 3- or 4-byte UTF-8 characters reaches this limit. */
const MAX_NAME_BYTES = 100;

function truncateName(name: string): string {
  const isWithinLimit = (text: string): boolean =>
    new TextEncoder().encode(JSON.stringify(text)).length <= MAX_NAME_BYTES;
  if (isWithinLimit(name)) return name;
  const letters = [...name];
  while (!isWithinLimit(`${letters.join('')}…`)) letters.pop();
  return `${letters.join('')}…`;
}

function packSeat(seat: Seat | null): PackedSeat | null {
  if (!seat) return null;
  const { id, name, kind, level, rating, provisional = false } = seat;
  const shown = level ?? truncateName(name);
  return rating === undefined ? [id, shown, kind] : [id, shown, kind, rating, provisional];
}

function unpackSeat(packed: PackedSeat | null): Seat | null {
  if (!packed) return null;
  const [id, name, kind, rating, provisional] = packed;
  return { id, name, kind, rating, provisional, level: kind === 'bot' ? (name as BotLevel) : undefined };
}

const packRow = ({ id, seats, settings: { clock, rated, targetVp, reshuffle } }: LobbyRow): PackedRow => [
  id,
  clock,
  rated,
  targetVp,
  reshuffle,
  packSeat(seats.empire),
  packSeat(seats.rebels),
];

/** Computes the changes that transform `before` into `after`. Matches keep their order within a list. */
export function diffLobby(before: LobbyRows, after: LobbyRows): LobbyChange[] {
  const changes: LobbyChange[] = [];
  const remainingIds = new Set([...after.open, ...after.running].map(({ id }) => id));
  for (const { id } of [...before.open, ...before.running])
    if (!remainingIds.has(id)) changes.push({ drop: id });
  // A match moves from `open` to `running`, and must be removed from `open` before indexes in that list are computed.
  for (const list of ['running', 'open'] as const) {
    const known = new Map(before[list].map((row) => [row.id, JSON.stringify(row)]));
    after[list].forEach((row, at) => {
      if (known.get(row.id) !== JSON.stringify(row)) changes.push({ put: packRow(row), list, at });
    });
  }
  return changes;
}

export function applyLobbyChange(lobby: LobbyRows, change: LobbyChange): LobbyRows {
  const removedId = 'drop' in change ? change.drop : change.put[0];
  const filterList = (list: LobbyList): LobbyRow[] => lobby[list].filter(({ id }) => id !== removedId);
  const next = { open: filterList('open'), running: filterList('running') };
  if ('put' in change) {
    const [id, clock, rated, targetVp, reshuffle, empire, rebels] = change.put;
    const seats = { empire: unpackSeat(empire), rebels: unpackSeat(rebels) };
    next[change.list].splice(change.at, 0, { id, seats, settings: { clock, rated, targetVp, reshuffle } });
  }
  return next;
}
