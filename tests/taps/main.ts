/** Counts a player's taps over the same recorded matches, without and with the table's shortcuts. */
import { SIDES } from '@evr/game';
import { openTableHarness } from '../testing/table-harness.ts';
import { launchChromium } from '../../tools/services/chromium.ts';
import { countTaps } from './player.ts';
import { recordMatches } from './recordings.ts';

const MODES = {
  'no shortcuts': { hasShortcuts: false, preferences: [] },
  'default settings': { hasShortcuts: true, preferences: [] },
  'all shortcuts on': { hasShortcuts: true, preferences: ['forcedMoves', 'quickPlay', 'autoContinue'] },
};

const recordings = recordMatches(Number(process.argv[2] ?? 5));
const seatCount = recordings.length * SIDES.length;
console.log(
  `${(recordings.flatMap(({ moves }) => moves).length / seatCount).toFixed(1)} moves per player and match`,
);

await using browser = await launchChromium();
let baseline: number | undefined;
for (const [name, { hasShortcuts, preferences }] of Object.entries(MODES)) {
  const harness = await openTableHarness(browser, 'en', { reducedMotion: 'reduce' });
  await harness.page.clock.install({ time: 0 });
  await harness.page.clock.pauseAt(60_000);
  for (const key of preferences) await harness.setPreference(key, true);
  let tapCount = 0;
  for (const recording of recordings)
    for (const seat of SIDES)
      tapCount += await countTaps(harness, recording, seat, { hasShortcuts, preferences });
  baseline ??= tapCount;
  console.log(
    `${name}: ${(tapCount / seatCount).toFixed(1)} taps, ${((100 * tapCount) / baseline).toFixed(1)}%`,
  );
  await harness.context.close();
}
