/**
 * Latency probe: two players move continuously on the server at `argv[2]`, in a separate process from the load
 * generator. The Empire uses a socket and the Rebels use HTTP.
 */
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  advance,
  legalMoves,
  pickRandom,
  assertDefined,
  createSeededRandom,
  type Side,
  type View,
} from '@evr/game';
import type { Match, Session, Update } from '@evr/protocol';
import type { Socket } from 'socket.io-client';
import { fetchJson, connectSocket, waitForMessage, createRange } from './clients.ts';
import { retryWhileUnavailable } from './scenario.ts';

/** The reply to each command is the list of move latencies since the previous command. */
export type ProbeCommand = 'play' | 'rest';

const MOVE_INTERVAL_MS = 10;
/** Match creation may be queued by admission control, so this many matches are created in advance. */
const PRECREATED_MATCHES = 20;

const url = assertDefined(process.argv[2], "the server's address");
const random = createSeededRandom(1);

interface Player {
  token: string;
  socket: Socket;
  view: View;
}

async function connectPlayer(id: string, token: string): Promise<Player> {
  const socket = await connectSocket(url, token);
  const { match } = (await socket.emitWithAck('watch', { match: id })) as { match: Match };
  return { token, socket, view: assertDefined(match.view, 'a view') };
}

type Table = Record<Side, Player> & Pick<Match, 'id' | 'version'>;

async function createMatch(): Promise<Table> {
  const createGuest = async (): Promise<string> =>
    (await fetchJson<Session>(`${url}/api/guests`, 'POST')).token;
  const [empire, rebels] = [await createGuest(), await createGuest()];
  const { id } = await fetchJson<Match>(`${url}/api/matches`, 'POST', empire, { side: 'empire' });
  const { version } = await fetchJson<Match>(`${url}/api/matches/${id}/join`, 'POST', rebels);
  return { id, version, empire: await connectPlayer(id, empire), rebels: await connectPlayer(id, rebels) };
}

/** Resolves when the move is acknowledged and both players have received its update. */
async function submitMove(table: Table, side: Side): Promise<void> {
  const { token, socket, view } = table[side];
  const request = { move: pickRandom(random, legalMoves(view, side)), version: table.version };
  const received = [table.empire, table.rebels].map(async (player) => {
    player.view = (await waitForMessage<Update>(player.socket, 'update')).events.reduce(advance, player.view);
  });
  const response = await (side === 'empire'
    ? (socket.emitWithAck('move', { match: table.id, ...request }) as Promise<Match>)
    : fetchJson<Match>(`${url}/api/matches/${table.id}/moves`, 'POST', token, request));
  assert.equal(response.version, ++table.version, JSON.stringify(response));
  await Promise.all(received);
}

let times: number[] = [];
let paused = false;
let lastMove = Promise.resolve();

async function measureMove(table: Table, side: Side): Promise<void> {
  const startedAt = performance.now();
  await submitMove(table, side);
  const ms = performance.now() - startedAt;
  // Corrects for coordinated omission: adds a sample for each move that was due during the stall.
  times.push(ms);
  for (let missed = ms - MOVE_INTERVAL_MS; missed >= MOVE_INTERVAL_MS; missed -= MOVE_INTERVAL_MS)
    times.push(missed);
}

process.on('disconnect', () => process.exit());
process.on('message', (command: ProbeCommand) => {
  paused = command === 'rest';
  void lastMove.then(() => {
    process.send?.(times);
    times = [];
  });
});

const matchQueue = createRange(PRECREATED_MATCHES).map(createMatch);
await Promise.all(matchQueue);
process.send?.([]);
for (;;) {
  const table = await assertDefined(matchQueue.shift(), 'a table');
  matchQueue.push(retryWhileUnavailable(createMatch));
  for (let side; (side = table.empire.view.waitingFor[0]);) {
    if (!paused) lastMove = measureMove(table, side);
    await Promise.all([lastMove, sleep(MOVE_INTERVAL_MS)]);
  }
  for (const { socket } of [table.empire, table.rebels]) socket.close();
}
