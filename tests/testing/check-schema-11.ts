import { verifyReplay } from '@evr/protocol';
import { playOn, waitUntil } from '../../packages/server/src/testing/client.ts';
import { createRecordedClients, RELEASE } from './release-fixtures.ts';

const { ids } = RELEASE;

/** Response fields that change as time passes. */
const VOLATILE_FIELDS = new Set(['remaining', 'timeLeft', 'expiresIn', 'presence', 'online']);

const omitVolatileFields = (response) =>
  JSON.parse(JSON.stringify(response), (key, value) => {
    // afa57b3 showed the rating that a seat had when it cached the match.
    if (key === 'seats') for (const seat of Object.values(value)) delete seat?.rating;
    return VOLATILE_FIELDS.has(key) ? undefined : value;
  });

async function checkResponses(clients) {
  for (const [name, responses] of Object.entries(RELEASE.responses))
    for (const [path, expected] of Object.entries(responses))
      expect({ [path]: await clients[name].get(path) }).toMatchObject({
        [path]: omitVolatileFields(expected),
      });
  expect((await clients.asa.post('/progress')).records).toEqual(expect.arrayContaining(RELEASE.progress));
}

async function checkCredentials({ nobody, asa, bo, muted }) {
  const login = await nobody.post('/logins', { username: 'åsa', password: RELEASE.password });
  expect(login.user.id).toBe(asa.user.id);
  const recovery = { username: 'Bo', recoveryCode: RELEASE.recoveryCodes.Bo, password: 'four yellow ducks' };
  const { user, token } = await nobody.post('/recoveries', recovery);
  expect(user.id).toBe(bo.user.id);
  bo.token = token;
  expect((await muted.request('PATCH', '/me', { name: 'Other' })).body.error.code).toBe('muted');
}

async function getSeats(clients, id) {
  const { seats } = await clients.nobody.get(`/matches/${id}`);
  const findClient = (side) => Object.values(clients).find(({ user }) => user?.id === seats[side].id);
  return { id, empire: findClient('empire'), rebels: findClient('rebels') };
}

async function finishMatch(clients, id) {
  const { result } = await playOn(await getSeats(clients, id));
  expect(result.reason).toMatch(/points|events/);
  expect(verifyReplay(await clients.nobody.get(`/matches/${id}/replay`))).toBeNull();
}

async function finishSeries(clients) {
  const { asa, bo } = clients;
  await asa.post(`/matches/${ids.seriesMatch}/resign`);
  for (const player of [asa, bo]) await player.post(`/matches/${ids.seriesMatch}/rematch`);
  const decider = await waitUntil(async () => (await asa.get(`/series/${ids.series}`)).matches[2]);
  await bo.post(`/matches/${decider.id}/resign`);
  const series = await asa.get(`/series/${ids.series}`);
  expect([series.status, series.winner]).toEqual(['finished', asa.user.id]);
}

async function finishTournament(clients) {
  const waitForTournament = (predicate) =>
    waitUntil(async () => [await clients.nobody.get(`/tournaments/${ids.tournament}`)].find(predicate));
  await finishMatch(clients, ids.tournamentMatch);
  const { pairings } = await waitForTournament(({ round }) => round === 3);
  for (const { match } of pairings.filter(({ round }) => round === 3))
    await (await getSeats(clients, match)).rebels.post(`/matches/${match}/resign`);
  const finished = await waitForTournament(({ status }) => status === 'finished');
  expect(new Set(finished.pairings.map(({ players }) => players.toSorted().join())).size).toBe(6);
  expect(finished.standings.reduce((sum, { points }) => sum + points, 0)).toBe(6);
}

/** Checks that `node` gives afa57b3's responses, and that all that was in progress can be completed. */
export async function checkSchema11Data(node) {
  const clients = createRecordedClients(node.url);
  const { nobody, bo, guest } = clients;
  await checkResponses(clients);
  await checkCredentials(clients);
  for (const id of [ids.rated, ids.unarchived])
    expect(verifyReplay(await nobody.get(`/matches/${id}/replay`))).toBeNull();

  await finishMatch(clients, ids.inChoice);
  await finishSeries(clients);
  await finishTournament(clients);
  expect((await guest.post(`/matches/${ids.open}/join`)).status).toBe('running');
  expect((await bo.post(`/challenges/${ids.challenge}/accept`)).match).toEqual(expect.any(String));
  const { legalMoves, version } = await bo.get(`/matches/${ids.againstBot}`);
  const { view } = await bo.post(`/matches/${ids.againstBot}/moves`, { move: legalMoves[0], version });
  expect(view.phase).toBe('planning');
  await node.runJobs();
  expect(node.failures().filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
}
