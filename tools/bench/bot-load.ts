/** `PLAYER_COUNT` clients play the master bot with no think time, which saturates the bot workers. */
import { setTimeout as sleep } from 'node:timers/promises';
import { chooseQuickMove } from '@evr/bots';
import { assertDefined, createSeededRandom } from '@evr/game';
import type { Match } from '@evr/protocol';
import { fetchJson, createRange } from './clients.ts';
import { computeMedian, computePercentile, roundSignificant } from './statistics.ts';
import type { Scenario } from './scenario.ts';

const PLAYER_COUNT = 50;
const DURATION_MS = 8_000;

export const runBotLoad: Scenario = async ({ target, measureDuring }) => {
  const { api } = target;
  let playing = true;
  const latencies: number[] = [];
  const playMatches = async (seed: number): Promise<void> => {
    const [token, random] = [await target.createGuest(), createSeededRandom(seed)];
    let match: Match | undefined;
    while (playing) {
      if (match?.status !== 'running')
        match = await fetchJson<Match>(`${api}/matches`, 'POST', token, { opponent: 'bot:master' });
      const { id, version, view, you, legalMoves }: Match = match;
      const startedAt = performance.now();
      if (legalMoves.length > 0) {
        const move = chooseQuickMove(assertDefined(view, 'a view'), assertDefined(you, 'a seat'), random);
        match = await fetchJson<Match>(`${api}/matches/${id}/moves`, 'POST', token, { move, version });
      } else {
        match = await fetchJson<Match>(`${api}/matches/${id}?after=${version}`, 'GET', token);
        latencies.push(performance.now() - startedAt);
      }
    }
  };
  await measureDuring(() =>
    Promise.all([
      ...createRange(PLAYER_COUNT).map(playMatches),
      sleep(DURATION_MS).then(() => (playing = false)),
    ]),
  );
  return {
    "a bot's answer, p50 / p99, ms": `${roundSignificant(computeMedian(latencies))} / ${roundSignificant(computePercentile(latencies, 0.99))}`,
  };
};
