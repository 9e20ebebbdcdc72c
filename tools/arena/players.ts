/** Resolves the arena's player names. */
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chooseMove, LEVELS, type AgentId, type Decision } from '@evr/bots';
import { getBaseLevel, STYLES } from '@evr/bots/campaign';
import { unpackModel, type AgentMemory, type Model } from '@evr/bots/master';
import { getBundledModel } from '@evr/bots/master-model';
import { createExploiterPair } from '@evr/bots/training';
import { legalMoves, pickRandom, type Move } from '@evr/game';
import { parseIntegerOption } from './arguments.ts';

export type Player = (decision: Decision) => Move;

/** Uses no time limit, so that runs are reproducible. Its memory is keyed by the match's `history` array. */
export function createPlayer(agent: AgentId, work = 0, model: Model = getBundledModel()): Player {
  const memories = new WeakMap<Decision['history'], AgentMemory>();
  return (decision) => {
    const memory = memories.getOrInsert(decision.history, {});
    return chooseMove({ ...decision, ...agent, model, memory, budget: { work } });
  };
}

export const playRandomMove: Player = ({ view, side, random }) => pickRandom(random, legalMoves(view, side));

export async function resolvePlayer(name: string, work: number): Promise<Player> {
  const [level, style] = [LEVELS.find((item) => item === name), STYLES.find((item) => item === name)];
  if (level) return createPlayer({ level }, work);
  if (style) return createPlayer({ level: getBaseLevel(style), style }, work);
  if (name === 'random') return playRandomMove;
  if (name.endsWith('.json'))
    return createPlayer({ level: 'master' }, work, unpackModel(JSON.parse(readFileSync(name, 'utf8'))));
  if (/\.m?[jt]s$/.test(name)) return (await import(pathToFileURL(name).href)).default(work);
  throw new Error(`--pairing has the unknown player "${name}". See --help.`);
}

/** Parses `first[@work]:second[@work]`. */
export async function resolvePlayers(pairing: string, defaultWork: number): Promise<[Player, Player]> {
  const [first, second, ...extra] = pairing.split(':').map((entry) => {
    const [name = '', work = String(defaultWork)] = entry.split('@');
    return { name, work: parseIntegerOption('work', work, 0) };
  });
  if (!first || !second || extra.length > 0)
    throw new Error(`--pairing takes two players, as in hard:medium, not "${pairing}".`);
  if (first.name === 'exploiter' && second.name === 'master')
    return createExploiterPair(getBundledModel(), first.work, second.work);
  return [await resolvePlayer(first.name, first.work), await resolvePlayer(second.name, second.work)];
}
