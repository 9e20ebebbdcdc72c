import { chooseMove, needsModel } from '@evr/bots';
import { loadModel, type AgentMemory } from '@evr/bots/master';
import { createSeededRandom, type Move } from '@evr/game';
import { expose } from 'comlink';
import type { BotRequest } from './bot-request.ts';

const memory: AgentMemory = {};

const api = {
  /** Resolves to false if the weights cannot be fetched. */
  loadModel: (): Promise<boolean> => loadModel().then(Boolean, () => false),

  async computeMove({ seed, ...request }: BotRequest): Promise<Move> {
    const model = needsModel(request) ? await loadModel() : undefined;
    return chooseMove({ ...request, random: createSeededRandom(seed), model, memory });
  },
};
export type BotApi = typeof api;
expose(api);
