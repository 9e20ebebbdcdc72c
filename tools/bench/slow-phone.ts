/**
 * Compares this build with a baseline under CPU throttling. Visits alternate, so machine noise affects both
 * equally.
 */
import { availableParallelism, loadavg } from 'node:os';
import { launchChromium } from '../services/chromium.ts';
import { createRange } from './clients.ts';
import { computeMedian, printTable, roundSignificant, formatMedianRange } from './statistics.ts';
import { BASELINE, getBaselineCli } from './baseline.ts';
import { startGameServer } from './game-server.ts';
import { measureVisit, type Visit } from './phone-visit.ts';

const VISITS = Number(process.env.BENCH_VISITS ?? 7);
const SLOWDOWN = Number(process.env.BENCH_SLOWDOWN ?? 4);
const LONG_FRAME_MS = 50;

interface Metric {
  read: (visit: Visit) => number;
  /** Whether to print the ratio to the baseline. It should not exceed 1. */
  isDuration?: true;
}

const METRICS: Record<string, Metric> = {
  'link to a usable table, ms': { read: ({ usable }) => usable, isDuration: true },
  'first tap to its frame, ms': { read: ({ tap }) => tap, isDuration: true },
  'longest frame in Dominance, ms': { read: ({ frames }) => Math.max(...frames), isDuration: true },
  'frames in Dominance': { read: ({ frames }) => frames.length },
  [`of them over ${LONG_FRAME_MS} ms`]: {
    read: ({ frames }) => frames.filter((length) => length > LONG_FRAME_MS).length,
  },
};

function printComparison(before: readonly Visit[], now: readonly Visit[]): void {
  const rows = Object.entries(METRICS).map(([name, { read, isDuration }]) => {
    const [baseline, current] = [before.map(read), now.map(read)];
    const verdict = isDuration
      ? { ratio: roundSignificant(computeMedian(current) / computeMedian(baseline)) }
      : {};
    return [
      name,
      {
        [BASELINE]: formatMedianRange(baseline),
        'this build': formatMedianRange(current),
        ...verdict,
      },
    ];
  });
  const title = `${VISITS} first visits each, with the CPU at 1/${SLOWDOWN} of its speed: median (range)`;
  printTable(title, Object.fromEntries(rows));
  console.log(`Load average ${loadavg()[0]?.toFixed(1)} on ${availableParallelism()} cores.`);
}

export async function runPhoneBenchmark(): Promise<void> {
  const [release, current] = [await startGameServer({ release: getBaselineCli() }), await startGameServer()];
  const browser = await launchChromium();
  try {
    const before: Visit[] = [];
    const now: Visit[] = [];
    const sites = [[release, before] as const, [current, now] as const];
    // One unmeasured visit per server absorbs browser start-up and JIT warm-up.
    for (const [site] of sites) await measureVisit(browser, site, VISITS, 1);
    for (const number of createRange(VISITS)) {
      for (const [site, visits] of sites) visits.push(await measureVisit(browser, site, number, SLOWDOWN));
      sites.reverse();
    }
    printComparison(before, now);
  } finally {
    await Promise.all([browser.close(), current.stop(), release.stop()]);
  }
}
