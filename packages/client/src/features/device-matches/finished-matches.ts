/** Finished matches are progress records: they are stored permanently and synced to the user's other devices. */
import { getOpponent } from '@evr/game';
import { awardStars, computeEarnedStars, type Star } from '../campaign/index.ts';
import { defineProgressKind } from '../progress/index.ts';
import { getVisibleEvents, type LocalMatch } from './match.ts';
import { isPackedMatch, packMatch } from './packed-match.ts';

export const finishedMatches = defineProgressKind('match', isPackedMatch);

/** The campaign stars that this match earns. */
export function getMatchStars(match: LocalMatch): Star[] {
  const { bot, practice, standIn, start, state } = match;
  if (!bot?.style || practice || standIn || start) return [];
  return computeEarnedStars(bot.style, {
    side: getOpponent(bot.side),
    state,
    events: getVisibleEvents(match, 'open'),
  });
}

/** Stores a finished match and its stars. Resolves to whether every record was persisted on the device. */
export async function archiveMatch(match: LocalMatch): Promise<boolean> {
  const { id, bot, changedAt } = match;
  const at = Date.parse(changedAt);
  const stored = await Promise.all([
    finishedMatches.add(id, packMatch(match), at),
    bot?.style ? awardStars(getOpponent(bot.side), bot.style, getMatchStars(match), at) : true,
  ]);
  return stored.every(Boolean);
}
