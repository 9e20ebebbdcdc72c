/** Measures the time to pair a Swiss round. `bystander.ts` measures its effect on other players. */
import { pickRandom, createSeededRandom } from '@evr/game';
import type { Competition } from '../../packages/server/src/features/tournaments/rules/competition.ts';
import { pairNextRound } from '../../packages/server/src/features/tournaments/rules/rounds.ts';
import { createRange } from './clients.ts';
import { computePercentile, printTable, roundSignificant, formatMedianRange } from './statistics.ts';

const PLAYER_COUNTS = [32, 256];
const TOURNAMENTS = 10;

/** Times only the pairing algorithm, over whole tournaments with random results. */
function measurePairing(size: number): Record<string, string | number> {
  const random = createSeededRandom(size);
  const [rounds, sliceTimes]: [number[], number[]] = [[], []];
  const entrants = createRange(size).map((index) => ({
    id: `p${index}`,
    seed: index + 1,
    status: 'active' as const,
  }));
  for (let count = 0; count < TOURNAMENTS; count++) {
    let competition: Competition = { format: 'swiss', rounds: null, round: 0, entrants, pairings: [] };
    for (;;) {
      const work = pairNextRound(competition, () => false);
      const startedAt = performance.now();
      let step;
      do {
        const sliceStartedAt = performance.now();
        step = work.next();
        sliceTimes.push(performance.now() - sliceStartedAt);
      } while (!step.done);
      if (!step.value) break;
      rounds.push(performance.now() - startedAt);
      const results = step.value.map((table) => ({
        ...table,
        outcome: 'win' as const,
        winner: pickRandom(random, table.players),
      }));
      competition = {
        ...competition,
        round: competition.round + 1,
        pairings: [...competition.pairings, ...results],
      };
    }
  }
  return {
    'a round, ms': formatMedianRange(rounds),
    'one piece, p99, ms': roundSignificant(computePercentile(sliceTimes, 0.99)),
  };
}

export function runPairingBenchmark(): void {
  printTable(
    'Pairing a Swiss round',
    Object.fromEntries(PLAYER_COUNTS.map((size) => [`${size} players`, measurePairing(size)])),
  );
}
