import { mapSides, computeCommitment, type BySide } from '@evr/game';
import { REPLAY_FORMAT, REPLAY_FORMAT_VERSION } from '@evr/protocol';
import type { ViewedReplay } from '../replay-file/index.ts';
import { REPLAY_ID_PREFIX } from './paths.ts';
import type { LocalMatch } from './match.ts';

/** Returns null if `match` has no result yet. */
export function toReplay(match: LocalMatch, players: BySide<{ name: string }>): ViewedReplay | null {
  const { result, options, chance } = match.state;
  if (!result) return null;
  const { bot, start } = match;
  return {
    format: REPLAY_FORMAT,
    formatVersion: REPLAY_FORMAT_VERSION,
    rulesVersion: match.rulesVersion,
    id: REPLAY_ID_PREFIX + match.id,
    createdAt: match.createdAt,
    finishedAt: match.changedAt,
    options,
    seats: mapSides((side) => {
      const { name } = players[side];
      return side === bot?.side ? { name, kind: 'bot', level: bot.level } : { name, kind: 'guest' };
    }),
    seed: chance.seed,
    commitment: computeCommitment(chance.seed),
    result,
    steps: [...match.steps],
    ...(start && { start: start.state, past: start.past }),
  };
}
