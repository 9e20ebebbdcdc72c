/** What one phone receives during a round of a Swiss of 256, and how long that tournament's requests block the server. */
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import {
  assertDefined,
  createSeededRandom,
  getWaitingSides,
  legalMoves,
  pickRandom,
  randomFloat,
} from '@evr/game';
import type { FeedCursor, Session, Tournament, TournamentFeedReply, TournamentLive } from '@evr/protocol';
import { pino } from 'pino';
import { readConfig } from '../../packages/server/src/platform/config.ts';
import { startServer } from '../../packages/server/src/server.ts';
import { connectSocket, fetchJson } from './clients.ts';
import { insertGuests } from './scenario.ts';
import { computeMedian, printTable, roundSignificant } from './statistics.ts';

const PLAYERS = 256;
const ROUNDS = 8;
/** Time is simulated in ticks. In each, a table moves with `MOVE_PROBABILITY`, and a phone polls or gets one patch. */
const TICK_SECONDS = 3;
const MOVE_PROBABILITY = 0.75;

const blockTimes = new Map<string, number[]>();

/** Records the most CPU time that one event loop iteration takes during `work`, the client's share included. */
async function measureBlocking<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  const readCpuMs = (): number => (process.threadCpuUsage().user + process.threadCpuUsage().system) / 1000;
  const progress = { isDone: false };
  let [previous, longest] = [readCpuMs(), 0];
  const result = work().finally(() => (progress.isDone = true));
  while (!progress.isDone) {
    await yieldToEventLoop();
    const now = readCpuMs();
    [previous, longest] = [now, Math.max(longest, now - previous)];
  }
  blockTimes.set(name, [...(blockTimes.get(name) ?? []), longest]);
  return result;
}

export async function runTournamentTrafficBenchmark(): Promise<void> {
  const dataDir = await mkdtemp(path.join(tmpdir(), 'evr-bench-'));
  const env = { PORT: '0', HOST: '127.0.0.1', RATE_LIMITS: 'off', REQUEST_SECONDS: '60', DATA_DIR: dataDir };
  const server = await startServer(readConfig(env, path.resolve('dist')), pino({ level: 'error' }));
  const { matches, storage, jobRunner } = server.context;
  const url = `http://127.0.0.1:${server.port}`;
  const account = { username: 'Organiser', password: 'nine moons of benches' };
  const { token } = await fetchJson<Session>(`${url}/api/accounts`, 'POST', undefined, account);
  const settings = { name: 'Bench', format: 'swiss', rounds: ROUNDS, pause: 3600, clock: 'relaxed' };
  const { id } = await fetchJson<Tournament>(`${url}/api/tournaments`, 'POST', token, settings);
  const base = `${url}/api/tournaments/${id}`;
  async function sendCommand(name: string, body: object = {}, caller = token): Promise<Tournament> {
    const headers = { authorization: `Bearer ${caller}`, 'content-type': 'application/json' };
    const request = { method: 'POST', headers, body: JSON.stringify(body) };
    const response = await measureBlocking(name, () => fetch(`${base}/${name}`, request));
    if (!response.ok) throw new Error(`${name}: ${await response.text()}`);
    return (await response.json()) as Tournament;
  }
  const guests = await insertGuests(storage.db, PLAYERS);
  for (const guest of guests) await sendCommand('join', undefined, guest.token);

  const random = createSeededRandom(1);
  const listMatchIds = ({ pairings, round }: Tournament): string[] =>
    pairings.flatMap((pairing) => (pairing.round === round && pairing.match) || []);
  let tournament = await sendCommand('start');
  const socket = await connectSocket(url);
  let cursor: FeedCursor | undefined;
  async function readFeed(name: string): Promise<number> {
    const reply = (await measureBlocking(name, () =>
      socket.emitWithAck('watchTournament', { tournament: id, cursor }),
    )) as TournamentFeedReply;
    await socket.emitWithAck('unwatchTournament', { tournament: id });
    cursor = reply.cursor;
    return JSON.stringify(reply).length;
  }
  while (tournament.round < ROUNDS) {
    for (const match of listMatchIds(tournament)) {
      const winner = pickRandom(random, ['empire', 'rebels'] as const);
      await matches.endMatch(match, () => ({
        result: { winner, reason: 'resign' },
        ending: { cause: 'resigned', sides: [] },
      }));
    }
    await jobRunner.waitForIdle();
    cursor = undefined;
    await readFeed('watchTournament, whole');
    tournament = await sendCommand('next');
  }

  async function readResponse<Body>(suffix: string): Promise<{ body: Body; size: number }> {
    const text = await measureBlocking(`GET :id${suffix}`, async () => (await fetch(base + suffix)).text());
    return { body: JSON.parse(text) as Body, size: text.length };
  }
  // The polling client read the whole tournament at a new round, and its latest round at any other new version.
  const bytes = { polling: (await readResponse('')).size, feed: 0 };
  let [runningIds, version, tickCount] = [listMatchIds(tournament), tournament.version, 0];
  for (; runningIds.length > 0; tickCount++) {
    for (const match of runningIds) {
      const { snapshot, version: matchVersion, status } = await matches.read(match);
      if (status === 'finished') runningIds = runningIds.filter((each) => each !== match);
      if (status === 'finished' || randomFloat(random) > MOVE_PROBABILITY) continue;
      const state = assertDefined(snapshot.state, 'a running match');
      const side = pickRandom(random, getWaitingSides(state));
      await matches.submitMove(match, side, {
        move: pickRandom(random, legalMoves(state, side)),
        version: matchVersion,
      });
    }
    await jobRunner.waitForIdle();
    bytes.feed += await readFeed('watchTournament, resumed');
    const live = await readResponse<TournamentLive>('/live');
    bytes.polling +=
      live.size + (live.body.version === version ? 0 : (await readResponse('?pairings=latest')).size);
    version = live.body.version;
  }
  for (const { round, table, players } of tournament.pairings.slice(0, 5))
    for (const winner of players) await sendCommand('corrections', { round, table, winner });
  cursor = undefined;
  const snapshotSize = await readFeed('watchTournament, whole');
  socket.close();
  await server.close();
  await rm(dataDir, { recursive: true });

  const toRow = (size: number): Record<string, number> => ({
    'KB a phone': Math.round(size / 1000),
    [`Mbit/s for ${PLAYERS}`]: roundSignificant((size * 8 * PLAYERS) / (tickCount * TICK_SECONDS) / 1e6),
    'to polling': roundSignificant(size / bytes.polling),
  });
  printTable(`Uncompressed bodies in round ${ROUNDS}, ${tickCount * TICK_SECONDS} simulated seconds`, {
    polling: toRow(bytes.polling),
    feed: toRow(bytes.feed),
    'feed, after a reload': toRow(bytes.feed + snapshotSize),
  });
  printTable(
    'Longest event loop iteration of a request, CPU ms',
    Object.fromEntries(
      [...blockTimes].map(([name, times]) => [
        name,
        { median: roundSignificant(computeMedian(times)), max: roundSignificant(Math.max(...times)) },
      ]),
    ),
  );
}
