/** URL paths of device matches, and the query parameters that start one. */
import { SIDES, TARGET_VPS, type MatchOptions } from '@evr/game';
import { BOT_LEVELS, type BotLevel } from '@evr/protocol';
import type { MatchSetup } from './match.ts';

export const SETUP_PATH = '/local?new';

/** Distinguishes the replay id of a device match from server match ids. */
export const REPLAY_ID_PREFIX = 'local-';

export const getDeviceMatchPath = (id: string): string => `/local/${id}`;

export const getDeviceReplayPath = (id: string): string => `/replay/${REPLAY_ID_PREFIX}${id}`;

export function getStartMatchPath({ level, side, options }: MatchSetup): string {
  const opponent = level ? `bot=${level}&side=${side}` : 'hotseat';
  return `/local?${opponent}&targetVp=${options.targetVp}&reshuffle=${options.reshuffle}`;
}

/** Returns the path that starts a bot match. It runs on this device, so it works offline. */
export function getBotMatchPath(
  level: BotLevel,
  settings: Partial<MatchOptions & Pick<MatchSetup, 'side'>> = {},
): string {
  const { side = 'random', targetVp = 7, reshuffle = 'whenEmpty' } = settings;
  return getStartMatchPath({ level, side, options: { targetVp, reshuffle } });
}

/** Returns null if `search` requests no match, and `unknown` if a parameter has an invalid value. */
export function parseMatchSetup(search: string): MatchSetup | 'unknown' | null {
  const query = new URLSearchParams(search);
  if (!query.has('bot') && !query.has('hotseat')) return null;
  /** `values[0]` is the default. */
  const parseParameter = <T>(name: string, values: readonly T[]): T | undefined =>
    query.get(name) ? values.find((value) => String(value) === query.get(name)) : values[0];
  const level = query.has('bot') ? parseParameter('bot', BOT_LEVELS) : null;
  const side = parseParameter('side', ['random', ...SIDES] as const);
  const targetVp = parseParameter('targetVp', [7, ...TARGET_VPS] as const);
  const reshuffle = parseParameter('reshuffle', ['whenEmpty', 'everyRound'] as const);
  if (level === undefined || !side || !targetVp || !reshuffle) return 'unknown';
  return { level, side, options: { targetVp, reshuffle } };
}
