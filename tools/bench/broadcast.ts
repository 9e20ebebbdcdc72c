/** Broadcast benchmarks: a match's spectators, and the lobby's subscribers. */
import type { LobbyChange, Match } from '@evr/protocol';
import {
  fetchJson,
  connectSocket,
  mapConcurrently,
  waitForMessage,
  traffic,
  createRange,
} from './clients.ts';
import { closeSockets, playMoves } from './benchmark-server.ts';
import { computeMedian, measureMs, computePercentile, printTable, roundSignificant } from './statistics.ts';
import { startGameServer, type GameServer } from './game-server.ts';
import { createRecording } from './recordings.ts';

const LOBBY_CHANGES = 20;

async function measureSpectators(target: GameServer, count: number): Promise<Record<string, number>> {
  const table = await target.createMatch(createRecording(1));
  const sockets = await mapConcurrently(createRange(count), 20, async () => {
    const socket = await connectSocket(target.server.url);
    await socket.emitWithAck('watch', { match: table.id });
    return socket;
  });
  const delays: number[] = [];
  const before = await target.server.readUsage('cpu');
  for (const number of createRange(table.recording.moves.length)) {
    delays.push(
      await measureMs(() =>
        Promise.all([...sockets.map((socket) => waitForMessage(socket, 'update')), table.playMove(number)]),
      ),
    );
  }
  const cpu = (await target.server.readUsage('cpu')).cpuMicros - before.cpuMicros;
  await table.assertResult();
  closeSockets(table);
  for (const socket of sockets) socket.close();
  return {
    'to the last spectator, p50 ms': roundSignificant(computeMedian(delays)),
    'CPU a move and spectator, µs': roundSignificant(cpu / delays.length / count),
  };
}

export async function runSpectatorBenchmark(): Promise<void> {
  const target = await startGameServer();
  await mapConcurrently(createRange(20), 20, async (number) => {
    const table = await target.createMatch(createRecording(number));
    await playMoves(table);
    closeSockets(table);
  });
  printTable('One match, by its number of spectators', {
    100: await measureSpectators(target, 100),
    1000: await measureSpectators(target, 1_000),
  });
  await target.stop();
}

async function measureLobby(count: number): Promise<Record<string, number>> {
  const target = await startGameServer();
  const createPublicMatch = (token: string): Promise<Match> =>
    fetchJson<Match>(`${target.api}/matches`, 'POST', token, { visibility: 'public' });
  const visitors = await mapConcurrently(createRange(count), 20, async () => {
    const token = await target.createGuest();
    const socket = await connectSocket(target.server.url, token);
    await createPublicMatch(token);
    return socket;
  });
  await mapConcurrently(visitors, 20, (socket) => socket.emitWithAck('lobby', { follow: true }));

  const creator = await target.createGuest();
  const [before, received] = [await target.server.readUsage('cpu'), traffic.bytes];
  const delays: number[] = [];
  for (let change = 0; change < LOBBY_CHANGES; change++) {
    const offered = createPublicMatch(creator);
    const waitForLobbyChange = (socket: (typeof visitors)[number]): Promise<void> =>
      new Promise((resolve) => {
        socket.removeAllListeners('lobbyChange').on('lobbyChange', (change: LobbyChange) => {
          void offered.then(({ id }) => JSON.stringify(change).includes(id) && resolve());
        });
      });
    delays.push(await measureMs(() => Promise.all(visitors.map(waitForLobbyChange))));
  }
  const cpu = (await target.server.readUsage('cpu')).cpuMicros - before.cpuMicros;
  const bytes = traffic.bytes - received;
  const reads: number[] = [];
  for (let read = 0; read < 300; read++)
    reads.push(await measureMs(() => fetchJson(`${target.api}/matches?status=open`, 'GET')));
  for (const socket of visitors) socket.close();
  await target.stop();
  return {
    'new match to the last visitor, p50 ms': roundSignificant(computeMedian(delays)),
    'CPU a change and visitor, µs': roundSignificant(cpu / LOBBY_CHANGES / count),
    'bytes a new match and visitor': roundSignificant(bytes / LOBBY_CHANGES / count),
    'GET the list, p50 ms': roundSignificant(computePercentile(reads, 0.5)),
  };
}

export async function runLobbyBenchmark(): Promise<void> {
  printTable('The lobby, with as many open matches as visitors', {
    100: await measureLobby(100),
    1000: await measureLobby(1_000),
  });
}
