import type { Decision } from '@evr/bots';
import type { Style } from '@evr/bots/campaign';
import { eventsFor, viewFor } from '@evr/game';
import { getStepEvents, type BotSeat, type LocalMatch } from '../../../features/device-matches/index.ts';

/** The only input of the bot's worker. */
export type BotRequest = Pick<Decision, 'side' | 'view' | 'history'> & {
  readonly level: BotSeat['level'];
  readonly seed: number;
  readonly style?: Style;
};

export function createBotRequest(match: LocalMatch, bot: BotSeat): BotRequest {
  // The seed is derived from the match, so that a reload does not change the bot's move.
  const seed = (parseInt(match.id.slice(0, 8), 16) + match.steps.length) >>> 0;
  // Events in `start.past` belong to another deal, so they are excluded from the bot's history.
  const history = eventsFor(getStepEvents(match.steps), bot.side);
  return { ...bot, view: viewFor(match.state, bot.side), history, seed };
}
