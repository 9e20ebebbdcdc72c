import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { assertDefined, SIDES } from '@evr/game';
import type { CreateRequest, Match, Session } from '@evr/protocol';
import { ARCHIVE } from '../../packages/server/src/match/archive-jobs.ts';
import { fetchJson, connectSocket, waitForMessage } from './clients.ts';
import type { BenchmarkServer, BenchmarkMatch } from './benchmark-server.ts';
import { startDeployment, type Deployment, type DeploymentOptions } from './deployment.ts';
import type { Recording } from './recordings.ts';

/** Its `server` is the first node. */
export interface GameServer extends BenchmarkServer, Deployment {
  /** The first node's API. */
  api: string;
  createGuest(): Promise<string>;
  finishJobs(): Promise<void>;
  createMatch(
    recording: Recording,
    settings?: CreateRequest,
  ): Promise<BenchmarkMatch & { tokens: Record<string, string> }>;
}

export async function startGameServer(options: DeploymentOptions = {}): Promise<GameServer> {
  const deployment = await startDeployment(options);
  const { nodes, db } = deployment;
  const getNodeUrl = (index: number): string => assertDefined(nodes[index % nodes.length], 'a node').url;
  const api = `${getNodeUrl(0)}/api`;
  let matchCount = 0;
  const createGuest = async (): Promise<string> => (await fetchJson<Session>(`${api}/guests`, 'POST')).token;

  const createMatch: GameServer['createMatch'] = async (recording, settings) => {
    const tokens = { empire: await createGuest(), rebels: await createGuest() };
    const { id } = await fetchJson<Match>(`${api}/matches`, 'POST', tokens.empire, {
      ...recording.options,
      ...settings,
      side: 'empire',
    });
    // No route accepts a seed, so the recording's seed is written to the row before the match is first loaded.
    await db.updateTable('matches').set({ seed: recording.seed }).where('id', '=', id).execute();
    const { version: first } = await fetchJson<Match>(`${api}/matches/${id}/join`, 'POST', tokens.rebels);
    // Distributes sockets evenly over node pairs, like a load balancer without match affinity.
    const pair = matchCount++;
    const sockets = {
      empire: await connectSocket(getNodeUrl(pair), tokens.empire),
      rebels: await connectSocket(getNodeUrl(Math.floor(pair / nodes.length)), tokens.rebels),
    };
    for (const side of SIDES) await sockets[side].emitWithAck('watch', { match: id });
    return {
      id,
      recording,
      sockets,
      tokens,
      async playMove(number) {
        const { side, move } = assertDefined(recording.moves[number], 'a recorded move');
        const received = SIDES.map((each) => waitForMessage(sockets[each], 'update'));
        const request = { match: id, move, version: first + number, key: randomBytes(8).toString('hex') };
        assert.deepEqual(await sockets[side].emitWithAck('move', request), { version: first + number + 1 });
        await Promise.all(received);
      },
      async assertResult() {
        const { version, result } = await fetchJson<Match>(`${api}/matches/${id}`, 'GET');
        assert.deepEqual(
          { version, result },
          { version: first + recording.moves.length, result: recording.result },
        );
      },
    };
  };

  /** Makes the delayed archive jobs due now, and waits until no job is due. */
  async function finishJobs(): Promise<void> {
    await db.updateTable('jobs').set({ run_at: 0 }).where('kind', '=', ARCHIVE.name).execute();
    const due = db.selectFrom('jobs').select('key').where('run_at', '<=', Date.now()).limit(1);
    while (await due.executeTakeFirst()) await sleep(20);
  }

  return {
    ...deployment,
    server: assertDefined(nodes[0], 'a node'),
    api,
    createGuest,
    createMatch,
    finishJobs,
  };
}
