import assert from 'node:assert/strict';
import { createInitialState, toPlayerId, assertDefined, SIDES, type Side } from '@evr/game';
import type { SyncInfo } from 'boardgame.io';
import type { Socket } from 'socket.io-client';
import { fetchJson, connectSocket, waitForMessage } from './clients.ts';
import type { BenchmarkServer } from './benchmark-server.ts';
import { resolveToolFile, startProcess } from './processes.ts';

const GAME = 'empire-vs-rebellion';

/** `deltaState` is boardgame.io's option for sending patches. */
export async function startStock({ deltaState = false } = {}): Promise<BenchmarkServer> {
  const server = await startProcess(resolveToolFile('stock-process.ts'), {
    DELTA_STATE: String(deltaState),
  });
  const updateEvent = deltaState ? 'patch' : 'update';
  const lobby = `${server.url}/games/${GAME}`;

  const createMatch: BenchmarkServer['createMatch'] = async (recording) => {
    const setupData = createInitialState(recording.options, recording.seed);
    const { matchID: id } = await fetchJson<{ matchID: string }>(`${lobby}/create`, 'POST', undefined, {
      numPlayers: 2,
      setupData,
    });
    const connectPlayer = async (side: Side): Promise<{ socket: Socket; credentials: string }> => {
      const player = { playerID: toPlayerId(side), playerName: side };
      const joined = await fetchJson<{ playerCredentials: string }>(
        `${lobby}/${id}/join`,
        'POST',
        undefined,
        player,
      );
      const socket = await connectSocket(`${server.url}/${GAME}`);
      socket.emit('sync', id, player.playerID, joined.playerCredentials, 2);
      await waitForMessage(socket, 'sync');
      return { socket, credentials: joined.playerCredentials };
    };
    const players = { empire: await connectPlayer('empire'), rebels: await connectPlayer('rebels') };
    const sockets = { empire: players.empire.socket, rebels: players.rebels.socket };
    return {
      id,
      recording,
      sockets,
      async playMove(number) {
        const { side, move } = assertDefined(recording.moves[number], 'a recorded move');
        const received = SIDES.map((each) => waitForMessage(sockets[each], updateEvent));
        const payload = {
          type: move.type,
          args: [move],
          playerID: toPlayerId(side),
          credentials: players[side].credentials,
        };
        sockets[side].emit('update', { type: 'MAKE_MOVE', payload }, number, id, payload.playerID);
        await Promise.all(received);
      },
      async assertResult() {
        const synced = new Promise<SyncInfo>((resolve) =>
          sockets.empire.once('sync', (_id: string, info: SyncInfo) => resolve(info)),
        );
        sockets.empire.emit('sync', id, toPlayerId('empire'), players.empire.credentials, 2);
        const { _stateID, ctx } = (await synced).state;
        assert.deepEqual([_stateID, ctx.gameover], [recording.moves.length, recording.result]);
      },
    };
  };
  return { server, createMatch, stop: server.stop };
}
