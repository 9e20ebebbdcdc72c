import { parseArgs } from 'node:util';
import { loadModel } from '@evr/bots/master';
import { DEFAULT_OPTIONS } from '@evr/game';
import { getCpuSeconds, parseIntegerOption, parseTargetVp, runTool } from '../arena/arguments.ts';
import { MEASURES } from './measures.ts';

const USAGE = `Usage: npm run coach -- ${Object.keys(MEASURES).join('|')} [--matches 100] [--seed 1] [--pairs 100] [--target-vp 7]`;

await runTool(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      matches: { type: 'string', default: '100' },
      seed: { type: 'string', default: '1' },
      pairs: { type: 'string', default: '100' },
      'target-vp': { type: 'string', default: '7' },
    },
  });
  const measure = MEASURES[positionals.join(' ')];
  if (!measure) throw new Error(USAGE);
  const firstSeed = parseIntegerOption('seed', values.seed, 1);
  const lines = measure({
    model: await loadModel(),
    options: { ...DEFAULT_OPTIONS, targetVp: parseTargetVp(values['target-vp']) },
    seeds: Array.from(
      { length: parseIntegerOption('matches', values.matches, 1) },
      (_, index) => firstSeed + index,
    ),
    pairCount: parseIntegerOption('pairs', values.pairs, 1),
  });
  console.log(`${lines.join('\n')}\nCPU time: ${Math.round(getCpuSeconds())} s`);
});
