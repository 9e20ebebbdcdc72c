/** Rewrites the client's table of match lengths. */
import { writeFileSync } from 'node:fs';
import { TARGET_VPS } from '@evr/game';
import { computeDeciles, measureMatch } from './measure-lengths.ts';

const MATCH_COUNT = 100;
const OUTPUT_PATH = 'packages/client/src/features/match-length/measured-lengths.json';

const lengths = TARGET_VPS.map((targetVp) => {
  const matches = Array.from({ length: MATCH_COUNT }, (_, index) => measureMatch(targetVp, index + 1));
  const moves = computeDeciles(matches.map((match) => match.moves));
  const handOvers = computeDeciles(matches.map((match) => match.handOvers));
  return [targetVp, { moves, handOvers }];
});
writeFileSync(OUTPUT_PATH, JSON.stringify(Object.fromEntries(lengths)));
