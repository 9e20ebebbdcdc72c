import { useEffect, useEffectEvent, useState } from 'react';
import { createWorkerClient } from '../../../base/browser/worker-client.ts';
import { applyMove, updateMatch, type LocalMatch } from '../../../features/device-matches/index.ts';
import { BotWorkerClient, type ModelStatus } from './bot-worker-client.ts';
import { createBotRequest } from './bot-request.ts';

const createWorker = (): Worker =>
  new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });

/**
 * The index of the bot's pending decision, or null if it has none. The human's simultaneous pick does not change it.
 */
function getPendingDecisionIndex({ bot, state, steps }: LocalMatch): number | null {
  return bot && state.sides[bot.side].asked ? steps.filter(({ side }) => side === bot.side).length : null;
}

/**
 * Makes the bot's moves as soon as they are due; the table delays their animation. Returns the model's status while
 * it blocks a move.
 */
export function useBot(match: LocalMatch): ModelStatus | null {
  const [modelStatus, setModelStatus] = useState<ModelStatus | null>(null);
  const [client] = useState(() => new BotWorkerClient(createWorkerClient(createWorker), setModelStatus));
  useEffect(() => client.worker.terminate, [client]);

  const decisionIndex = getPendingDecisionIndex(match);
  const makeMove = useEffectEvent(async (signal: AbortSignal) => {
    const { bot, id } = match;
    if (!bot || decisionIndex === null) return;
    const result = await client.requestMove(createBotRequest(match, bot), signal);
    if (!result) return;
    updateMatch(id, (current) =>
      getPendingDecisionIndex(current) === decisionIndex
        ? applyMove(result.isFallback ? { ...current, standIn: true } : current, bot.side, result.move)
        : current,
    );
  });
  useEffect(() => {
    const controller = new AbortController();
    void makeMove(controller.signal);
    return () => {
      controller.abort();
      setModelStatus(null);
    };
  }, [match.id, decisionIndex]);
  return modelStatus;
}
