/** 256 players join a Swiss concurrently. In each round, all fetch the pairings, watch their match and move. */
import { setTimeout as sleep } from 'node:timers/promises';
import { assertDefined } from '@evr/game';
import type { Match, Session, Tournament } from '@evr/protocol';
import type { Socket } from 'socket.io-client';
import { fetchJson, connectSocket, mapConcurrently, createRange } from './clients.ts';
import { measureMs, formatMedianRange } from './statistics.ts';
import { countRejectedRequest, insertGuests, retryWhileUnavailable, type Scenario } from './scenario.ts';

const PLAYERS = 256;
const ROUNDS = 3;

type Player = Session & { socket: Socket };

async function sendRequest<Result extends object>(
  socket: Socket,
  name: string,
  message: object,
): Promise<Result> {
  const response = (await socket.emitWithAck(name, message)) as Result;
  if ('error' in response) throw new Error(JSON.stringify(response));
  return response;
}

export const runTournamentLoad: Scenario = async ({ target, measureDuring }) => {
  const { api, db, server } = target;
  const account = { username: 'Organiser', password: 'nine moons of benches' };
  const { token: organiser } = await fetchJson<Session>(`${api}/accounts`, 'POST', undefined, account);
  const settings = { name: 'Bench', format: 'swiss', rounds: ROUNDS, pause: 3600 };
  const path = `${api}/tournaments/${(await fetchJson<Tournament>(`${api}/tournaments`, 'POST', organiser, settings)).id}`;
  const fetchTournament = (token?: string): Promise<Tournament> =>
    retryWhileUnavailable(() => fetchJson(`${path}?pairings=latest`, 'GET', token));
  const players = await mapConcurrently(await insertGuests(db, PLAYERS), 16, async (guest) => ({
    ...guest,
    socket: await connectSocket(server.url, guest.token),
  }));

  async function openMatchAndMove({ token, user, socket }: Player): Promise<void> {
    await Promise.all(
      [`${path}/live`, `${api}/me/inbox`].map((url) =>
        retryWhileUnavailable(() => fetchJson(url, 'GET', token)),
      ),
    );
    const table = (await fetchTournament(token)).pairings.find(({ players }) => players.includes(user.id));
    const { match } = await retryWhileUnavailable(() =>
      sendRequest<{ match: Match }>(socket, 'watch', { match: table?.match }),
    );
    const request = { match: match.id, move: match.legalMoves[0], version: match.version };
    await sendRequest(socket, 'move', request);
  }

  async function startRound(round: number): Promise<void> {
    await fetchJson(`${path}/${round === 1 ? 'start' : 'next'}`, 'POST', organiser).catch(
      countRejectedRequest,
    );
    while ((await fetchTournament()).round < round) await sleep(100);
  }

  async function endRound(): Promise<void> {
    await mapConcurrently((await fetchTournament()).pairings, 8, ({ match, players: ids, table }) => {
      const loser = players.find(({ user }) => user.id === ids[table % 2]);
      return fetchJson(`${api}/matches/${match}/resign`, 'POST', assertDefined(loser, 'a player').token);
    });
    const isPlaying = ({ status, nextRoundAt }: Tournament): boolean => status === 'running' && !nextRoundAt;
    while (isPlaying(await fetchTournament())) await sleep(100);
  }

  await measureDuring(() =>
    Promise.all(
      players.map(({ token }) => retryWhileUnavailable(() => fetchJson(`${path}/join`, 'POST', token))),
    ),
  );
  const starts: number[] = [];
  for (const round of createRange(ROUNDS)) {
    await measureDuring(async () => {
      starts.push(await measureMs(() => startRound(round + 1)));
      await Promise.all(players.map(openMatchAndMove));
    });
    await endRound();
  }
  for (const { socket } of players) socket.close();
  return { "a round's matches all run in, ms": formatMedianRange(starts) };
};
