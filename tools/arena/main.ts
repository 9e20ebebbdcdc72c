/** Measures the bots against each other. See docs/players/bots.md. */
import { parseArgs } from 'node:util';
import { LEVELS } from '@evr/bots';
import { STYLES } from '@evr/bots/campaign';
import type { MatchOptions } from '@evr/game';
import { parseIntegerOption, parseTargetVp, runTool } from './arguments.ts';
import { formatMoveLog } from './commentary.ts';
import { formatScore, playPairing } from './pairing.ts';
import { resolvePlayers } from './players.ts';

const HELP = `npm run arena -- [options]
  --pairing a:b   two players, each as name or name@work; may be repeated (default: each level against the next lower)
                  A name is a level, a campaign style, "random", a .json file of weights for master, or a module whose
                  default export maps work to a player. "exploiter" plays first, and only against master.
  --campaign      each campaign opponent against the previous one
  --matches n     for each pairing (default: 400)
  --seed n        the first seed (default: 1)
  --work n        the search budget of a player without @work (default: 1000)
  --target-vp n   play to 3, 5 or 7 points (default: 7)
  --reshuffle     shuffle the discards in after every round
  --log           print every move`;

const OPTIONS = {
  pairing: { type: 'string', multiple: true },
  campaign: { type: 'boolean' },
  matches: { type: 'string', default: '400' },
  seed: { type: 'string', default: '1' },
  work: { type: 'string', default: '1000' },
  'target-vp': { type: 'string', default: '7' },
  reshuffle: { type: 'boolean' },
  log: { type: 'boolean' },
  help: { type: 'boolean' },
} as const;

await runTool(async () => {
  const { values } = parseArgs({ options: OPTIONS });
  if (values.help) return console.log(HELP);
  const targetVp = parseTargetVp(values['target-vp']);
  const options: MatchOptions = { targetVp, reshuffle: values.reshuffle ? 'everyRound' : 'whenEmpty' };
  const ladder = values.campaign ? STYLES : ['random', ...LEVELS];
  for (const name of values.pairing ?? ladder.slice(1).map((higher, index) => `${higher}:${ladder[index]}`)) {
    const score = playPairing({
      players: await resolvePlayers(name, parseIntegerOption('work', values.work, 0)),
      matches: parseIntegerOption('matches', values.matches, 1),
      seed: parseIntegerOption('seed', values.seed, 0),
      options,
      onMove: values.log ? (_, ...moment) => console.log(formatMoveLog(...moment)) : undefined,
    });
    console.log(formatScore(name, score));
  }
});
