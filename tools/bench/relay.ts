import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { eventsFor, assertDefined, SIDES } from '@evr/game';
import type { Update } from '@evr/protocol';
import { connectSocket, waitForMessage } from './clients.ts';
import type { BenchmarkServer } from './benchmark-server.ts';
import { resolveToolFile, startProcess } from './processes.ts';

export async function startRelay(): Promise<BenchmarkServer> {
  const server = await startProcess(resolveToolFile('relay-process.ts'));

  const createMatch: BenchmarkServer['createMatch'] = async (recording) => {
    const id = randomBytes(6).toString('hex');
    const sockets = { empire: await connectSocket(server.url), rebels: await connectSocket(server.url) };
    for (const side of SIDES) await sockets[side].emitWithAck('watch', { match: id });
    let updateCount = 0;
    sockets.empire.on('update', () => updateCount++);
    return {
      id,
      recording,
      sockets,
      async playMove(number) {
        const { side, events } = assertDefined(recording.moves[number], 'a recorded move');
        const received = SIDES.map((each) => waitForMessage(sockets[each], 'update'));
        const update: Update = { match: id, version: number, events: eventsFor(events, side) };
        assert.deepEqual(await sockets[side].emitWithAck('move', update), { version: number });
        await Promise.all(received);
      },
      assertResult: async () => assert.equal(updateCount, recording.moves.length),
    };
  };
  return { server, createMatch, stop: server.stop };
}
