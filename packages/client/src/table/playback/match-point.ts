import { getEventCard, SIDES, type Side, type View } from '@evr/game';

/** The sides that win the match if they win the current round. */
export function getSidesAtMatchPoint({ event, result, round, rounds, sides, options }: View): Side[] {
  if (!event || result || rounds.length === round) return [];
  return SIDES.filter((side) => sides[side].vp + getEventCard(event.id).vp >= options.targetVp);
}
