import { estimateMatchMs } from '../../features/match-length/estimate.ts';
import { estimateTournament } from './estimate-tournament.ts';

const TERMS = { targetVp: 3, clock: 'relaxed', bestOf: 1, rounds: 0, pause: 60 };

test.each([
  [{ format: 'knockout' }, [4, 2, 1]],
  [{ format: 'swiss' }, [4, 4, 4]],
  [{ format: 'swiss', rounds: 2 }, [4, 4]],
  [{ format: 'swiss', rounds: 20 }, Array(7).fill(4)],
  [{ format: 'roundRobin', rounds: 2 }, Array(7).fill(4)],
])('with 8 players, %j takes its slowest tables plus the breaks', (terms, tableCounts) => {
  const playMs = tableCounts.reduce((sum, tableCount) => sum + estimateMatchMs(TERMS, tableCount), 0);
  expect(estimateTournament({ ...TERMS, ...terms }, 8)).toEqual({
    roundCount: tableCounts.length,
    durationMs: playMs + (tableCounts.length - 1) * 60_000,
  });
});
