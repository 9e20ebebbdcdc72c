import { randomInt } from 'node:crypto';
import { getPriority, setPriority } from 'node:os';
import { chooseMove, MASTER_BUDGET, needsModel } from '@evr/bots';
import { loadModel, type AgentMemory } from '@evr/bots/master';
import { createSeededRandom, type Move } from '@evr/game';
import workerpool from 'workerpool';
import type { BotTask } from './bot-pool.ts';

/** With this nice value, the event loop gets about 75% of a shared core. */
const NICENESS = 5;

// Only Linux has per-thread priorities. On other platforms this would lower the whole process's priority.
if (process.platform === 'linux') {
  try {
    setPriority(Math.min(19, getPriority() + NICENESS));
  } catch {
    // A sandbox may deny `setPriority`. The worker then runs at normal priority.
  }
}

/** LRU cache of each seat's belief tracker, oldest first. An evicted entry is rebuilt from the event history. */
const memories = new Map<string, AgentMemory>();
const MAX_MEMORIES = 100;

function getMemory(seat: string): AgentMemory {
  const memory = memories.get(seat) ?? {};
  memories.delete(seat);
  memories.set(seat, memory);
  const [oldest] = memories.keys();
  if (oldest && memories.size > MAX_MEMORIES) memories.delete(oldest);
  return memory;
}

async function computeMove({ matchId, level, ...seat }: BotTask, ms: number): Promise<Move> {
  const random = createSeededRandom(randomInt(2 ** 31));
  if (!needsModel({ level })) return chooseMove({ ...seat, level, random });
  const model = await loadModel();
  const memory = getMemory(`${matchId} ${seat.side}`);
  return chooseMove({ ...seat, level, model, random, memory, budget: { ...MASTER_BUDGET, ms } });
}

workerpool.worker({ think: computeMove });
