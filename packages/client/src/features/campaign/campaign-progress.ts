/** Earned stars. Each star is a separate progress record, so merging two devices is a set union. */
import { STYLES, type Style } from '@evr/bots/campaign';
import { getOpponent, type Side } from '@evr/game';
import { defineProgressKind, useProgress, type ProgressEntry } from '../progress/index.ts';

export const STARS = ['win', 'margin', 'feat'] as const;
export type Star = (typeof STARS)[number];

export const starRecords = defineProgressKind('star', (data): data is true => data === true);

const getStarRecordId = (side: Side, style: Style, star: Star): string => `${side}.${style}.${star}`;

/** `side` is the player's side. Resolves to whether every record was persisted on the device. */
export async function awardStars(
  side: Side,
  style: Style,
  getStars: readonly Star[],
  at: number,
): Promise<boolean> {
  const stored = await Promise.all(
    getStars.map((star) => starRecords.add(getStarRecordId(side, style, star), true, at)),
  );
  return stored.every(Boolean);
}

export interface Campaign {
  /** The side of the most recently earned star, or the tutorial's side if there is none. */
  readonly lastSide: Side;
  getStars(side: Side, style: Style): Star[];
  countStars(side: Side): number;
  /** The first unbeaten opponent in `STYLES` order, or null if all are beaten. */
  findNextOpponent(side: Side): Style | null;
  isUnlocked(side: Side, style: Style): boolean;
}

export function computeCampaign(records: readonly ProgressEntry<true>[]): Campaign {
  const ids = new Set(records.map(({ id }) => id));
  const getStars = (side: Side, style: Style): Star[] =>
    STARS.filter((star) => ids.has(getStarRecordId(side, style, star)));
  const findNextOpponent = (side: Side): Style | null =>
    STYLES.find((style) => !getStars(side, style).includes('win')) ?? null;
  return {
    lastSide: records.at(-1)?.id.startsWith('empire') ? 'empire' : 'rebels',
    getStars,
    countStars: (side) => STYLES.flatMap((style) => getStars(side, style)).length,
    findNextOpponent,
    isUnlocked: (side, style) => style === findNextOpponent(side) || getStars(side, style).length > 0,
  };
}

/** Returns null until the star records have loaded. */
export function useCampaign(): Campaign | null {
  const records = useProgress(starRecords);
  return records && computeCampaign(records);
}

/** Returns the next unbeaten opponent on `lastSide`, else on the other side, else the first with an unearned star. */
export function findNextChallenge(campaign: Campaign): { side: Side; style: Style } {
  const { lastSide } = campaign;
  const challenges = [lastSide, getOpponent(lastSide)].flatMap((side) =>
    STYLES.map((style) => ({ side, style })),
  );
  return (
    challenges.find(({ side, style }) => style === campaign.findNextOpponent(side)) ??
    challenges.find(({ side, style }) => campaign.getStars(side, style).length < STARS.length) ?? {
      side: lastSide,
      style: 'master',
    }
  );
}
