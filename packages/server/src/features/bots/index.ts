import { resolveSubpath } from '../../platform/subpath.ts';
import type { Feature, Services } from '../feature.ts';
import { BotPlayer } from './bot-player.ts';
import { BotPool } from './bot-pool.ts';

type Dependencies = Services<'matches' | 'reporter'>;

/** Plays the bots' seats. The node that stored a move starts the bot, and any node takes over after the deadline. */
export function createBotsFeature(context: Dependencies): Feature & { bots: BotPlayer } {
  const bots = new BotPlayer(context, new BotPool(resolveSubpath('#bot-worker'), context.reporter));
  return {
    name: 'bots',
    bots,
    onLocalMatchEvent({ record, cause }) {
      if (cause === 'localWrite' || cause === 'deadline') bots.playIfDue(record);
    },
    close: () => bots.close(),
  };
}
