/** Serializes matches for the API. Fields are allowlisted, so `seed` and the full game state cannot leak. */
import { mapSides, eventsFor, assertDefined, type Side } from '@evr/game';
import {
  REPLAY_FORMAT,
  REPLAY_FORMAT_VERSION,
  type History,
  type Match,
  type MatchFacts,
  type Replay,
} from '@evr/protocol';
import { readClock } from './clock.ts';
import type { Entry, MatchRecord } from './record.ts';
import { getOfferingSide } from './deadlines.ts';
import { serializeSummary } from './summary.ts';
import { requireRules } from './rules.ts';

export function serializeMatchMetadata(record: MatchRecord, now: number): MatchFacts {
  const { clock, score, ending, ratings, unrated, rematch } = record.snapshot;
  return {
    ...serializeSummary(record),
    version: record.version,
    commitment: record.commitment,
    origin: record.origin,
    policy: record.policy,
    ending,
    clock: clock && readClock(clock, now),
    score,
    ratings,
    unrated,
    rematch: { ...rematch, offeredBy: getOfferingSide(record, now) },
  };
}

export function serializeMatch(record: MatchRecord, you: Side | null, now: number): Match {
  const { state } = record.snapshot;
  const rules = requireRules(record.rulesVersion);
  return {
    ...serializeMatchMetadata(record, now),
    you,
    rulesVersion: record.rulesVersion,
    legalMoves: state && you ? rules.legalMoves(state, you) : [],
    view: state && rules.viewFor(state, you ?? 'spectator'),
  };
}

/** Returns the events visible to `you`. Only the replay contains both sides' secrets. */
export const serializeHistory = (entries: readonly Entry[], you: Side | null): History => ({
  entries: entries.map(({ version, events }) => ({ version, events: eventsFor(events, you ?? 'spectator') })),
});

export function serializeReplay(record: MatchRecord, entries: readonly Entry[]): Replay {
  return {
    format: REPLAY_FORMAT,
    formatVersion: REPLAY_FORMAT_VERSION,
    rulesVersion: record.rulesVersion,
    id: record.id,
    createdAt: new Date(record.createdAt).toISOString(),
    finishedAt: new Date(assertDefined(record.finishedAt, 'a finished match')).toISOString(),
    options: { targetVp: record.settings.targetVp, reshuffle: record.settings.reshuffle },
    seats: mapSides((side) => {
      const seat = record.seats[side];
      return seat && { name: seat.name, kind: seat.kind, level: seat.level };
    }),
    seed: record.seed,
    commitment: record.commitment,
    result: assertDefined(record.result, 'a finished match'),
    steps: entries
      .filter(({ events }) => events.length > 0)
      .map(({ version, side, move, entropy, events }) => ({
        version,
        side: move ? side : null,
        move: move ?? null,
        entropy,
        events,
      })),
  };
}
