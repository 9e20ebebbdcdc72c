/**
 * A cache of per-match statistics, keyed by replay id. A record describes both sides and names no player, so it is
 * correct for whichever user it is merged into.
 */
import { mapSides, getEventCard, eventsFor, type BySide, type CardId, type Strategy } from '@evr/game';
import type { ReplayStep } from '@evr/protocol';
import { defineProgressKind, type ProgressEntry } from '../progress/index.ts';
import { loadReplay } from './load-replay.ts';
import type { PlayerMatch } from './player-matches.ts';

interface SideFacts {
  readonly characters: readonly CardId[];
  readonly rounds: readonly { readonly strategy: Strategy; readonly won: boolean; readonly over: boolean }[];
}

interface MatchFacts {
  readonly sides: BySide<SideFacts>;
}

/** Records of earlier releases have no `sides`. They are ignored, and `supersedes` lets new ones replace them. */
export const matchFacts = defineProgressKind('facts', (data): data is MatchFacts => {
  const { sides } = (data ?? {}) as Partial<MatchFacts>;
  return [sides?.empire, sides?.rebels].every(
    (facts) => Array.isArray(facts?.characters) && Array.isArray(facts.rounds),
  );
});

function computeMatchFacts(steps: readonly ReplayStep[]): MatchFacts {
  const recordedEvents = steps.flatMap((step) => step.events);
  const sides = mapSides((side): SideFacts => {
    const events = eventsFor(recordedEvents, side);
    const rounds = events.flatMap((event) => (event.type === 'roundDecided' ? [event.result] : []));
    return {
      characters: events.flatMap((event) =>
        event.type === 'charactersPicked' && event.side === side ? (event.cards ?? []) : [],
      ),
      rounds: rounds.map(({ strategies, winner, totals, event }) => ({
        strategy: strategies[side],
        won: winner === side,
        over: totals[side] > getEventCard(event).objective,
      })),
    };
  });
  return { sides };
}

/** Each write re-renders the plots of all matches. Batches double from 1 to this size, so the first shows at once. */
const MAX_BATCH_SIZE = 256;
/** A device replay loads without I/O, so the analysis yields to input at this interval. */
const YIELD_INTERVAL_MS = 20;

/** Stores the facts of each of `replayIds` that has none. Resolves to whether every replay was readable. */
export async function analyseMatches(replayIds: readonly string[], signal: AbortSignal): Promise<boolean> {
  const knownIds = new Set((await matchFacts.load()).map(({ id }) => id));
  let isComplete = true;
  const batch: ProgressEntry<MatchFacts>[] = [];
  let batchSize = 1;
  let yieldedAt = performance.now();
  for (const id of replayIds.filter((replayId) => !knownIds.has(replayId))) {
    const replay = await loadReplay(id);
    if (performance.now() - yieldedAt > YIELD_INTERVAL_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      yieldedAt = performance.now();
    }
    signal.throwIfAborted();
    if (replay) batch.push({ id, at: Date.now(), data: computeMatchFacts(replay.steps) });
    else isComplete = false;
    if (batch.length < batchSize) continue;
    await matchFacts.addAll(batch.splice(0));
    batchSize = Math.min(2 * batchSize, MAX_BATCH_SIZE);
  }
  if (batch.length > 0) await matchFacts.addAll(batch);
  return isComplete;
}

export type AnalysedMatch = PlayerMatch & SideFacts;

/** Adds the facts of the player's side to each match, oldest first. Omits matches with no facts. */
export function joinFacts(
  matches: readonly PlayerMatch[],
  entries: readonly ProgressEntry<MatchFacts>[],
): AnalysedMatch[] {
  const factsById = new Map(entries.map(({ id, data }) => [id, data]));
  return matches
    .flatMap((match) => {
      const facts = factsById.get(match.replayId)?.sides[match.side];
      return facts ? { ...match, characters: facts.characters, rounds: facts.rounds } : [];
    })
    .sort((a, b) => a.finishedAt - b.finishedAt);
}
