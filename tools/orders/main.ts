/** Measures how many hand-overs standing orders save, and what they cost in strength. See docs/players/slow-games.md. */
import { parseArgs } from 'node:util';
import { mapSides, SIDES } from '@evr/game';
import { runTool, parseIntegerOption } from '../arena/arguments.ts';
import { simulateMatch, type OrderMode, type SimulationResult } from './simulate.ts';

const TARGET_RATIO = 0.6;
const Z_95 = 1.96;

const computeMean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
const formatPercent = (share: number): string => `${(share * 100).toFixed(1)}%`;

await runTool(() => {
  const defineOption = (value: number) => ({ type: 'string', default: String(value) }) as const;
  const { values } = parseArgs({
    options: {
      matches: defineOption(200),
      seed: defineOption(1),
      samples: defineOption(20),
      'deviation-cost': defineOption(10),
    },
  });
  const firstSeed = parseIntegerOption('seed', values.seed, 1);
  const seeds = Array.from(
    { length: parseIntegerOption('matches', values.matches, 2) },
    (_, index) => firstSeed + index,
  );
  const options = {
    sampleCount: parseIntegerOption('samples', values.samples, 1),
    deviationCost: parseIntegerOption('deviation-cost', values['deviation-cost'], 0),
  };
  const simulateAll = (mode: OrderMode): SimulationResult[] =>
    seeds.map((seed) =>
      simulateMatch(
        seed,
        mapSides(() => mode),
        options,
      ),
    );

  const baseline = simulateAll('none');
  const baselineMean = computeMean(baseline.map(({ handOverCount }) => handOverCount));
  console.log(`${seeds.length} matches to 7. Hand-overs without orders: ${baselineMean.toFixed(1)}`);
  for (const mode of ['forced', 'planned'] as const) {
    const results = simulateAll(mode);
    const getMean = (field: Exclude<keyof SimulationResult, 'winner'>): number =>
      computeMean(results.map((each) => each[field]));
    console.log(
      `${mode}: ${getMean('handOverCount').toFixed(1)} hand-overs, ratio ${(getMean('handOverCount') / baselineMean).toFixed(3)} (target ${TARGET_RATIO}).`,
      `Of ${getMean('orderedMoveCount').toFixed(1)} ordered moves a match, ${getMean('deviationCount').toFixed(1)} differ from the bot's own choice.`,
    );
  }

  // Each seed is played with orders on each side in turn, against the same bot without orders.
  const scores = seeds.map((seed) =>
    computeMean(
      SIDES.map((side) => {
        const { winner } = simulateMatch(
          seed,
          mapSides((each) => (each === side ? 'planned' : 'none')),
          options,
        );
        return winner === null ? 0.5 : Number(winner === side);
      }),
    ),
  );
  const mean = computeMean(scores);
  const margin =
    Z_95 * Math.sqrt(computeMean(scores.map((score) => (score - mean) ** 2)) / (scores.length - 1));
  console.log(
    `With orders against none, ${2 * seeds.length} matches: ${formatPercent(mean)} ± ${formatPercent(margin)} (95%).`,
  );
});
