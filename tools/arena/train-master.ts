/** Trains the model of `master` in self-play. See docs/programmers/master.md. */
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { packModel, trainModel } from '@evr/bots/training';
import { getCpuSeconds, runTool, parseIntegerOption } from './arguments.ts';

await runTool(() => {
  const { values } = parseArgs({
    options: {
      minutes: { type: 'string', default: '35' },
      seed: { type: 'string', default: '5000000' },
      from: { type: 'string' },
      out: { type: 'string', default: 'packages/bots/src/network/weights.json' },
    },
  });
  const seconds = 60 * parseIntegerOption('minutes', values.minutes, 1);
  const checkpoints = trainModel({
    seed: parseIntegerOption('seed', values.seed, 0),
    from: values.from ? JSON.parse(readFileSync(values.from, 'utf8')) : undefined,
    rate: 0.0005,
    bufferSize: 1_500_000,
    progress: () => getCpuSeconds() / seconds,
  });
  for (const { model, matches, turns, clashError, matchError } of checkpoints) {
    writeFileSync(values.out, `${JSON.stringify(packModel(model), null, 2)}\n`);
    const errors = `errors ${clashError.toFixed(4)} and ${matchError.toFixed(4)}`;
    console.log(`${matches} matches, ${turns} turns, ${errors}, ${Math.round(getCpuSeconds())} s of CPU`);
  }
});
