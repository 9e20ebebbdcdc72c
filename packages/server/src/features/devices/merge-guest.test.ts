import { ARCHIVE_AFTER_MS } from '../../match/archive-jobs.ts';
import {
  createRunningMatch,
  createTestAccount,
  createWonMatch,
  dumpDatabase,
  getProfile,
} from '../../testing/accounts.ts';
import { createTestGuest, playOn, waitUntil } from '../../testing/client.ts';
import { useNode, startNode } from '../../testing/node.ts';
import { describeWithServices } from '../../testing/services.ts';

const requestMerge = (account, { token }) => account.request('POST', '/me/adoptions', { token });
const listFinishedIds = async (caller) =>
  (await caller.get('/me/matches?status=finished')).matches.map(({ id }) => id);

describe('on one node', () => {
  const node = useNode();
  const createPlayers = async () => [
    await createTestGuest(node.url),
    await createTestAccount(node),
    await createTestGuest(node.url),
  ];

  test('finished matches move with their results, except those against the account', async () => {
    const [guest, account, opponent] = await createPlayers();
    const archived = await createWonMatch(guest, opponent);
    await node.passTime(ARCHIVE_AFTER_MS);
    await node.runJobs();
    const [lost, mutual] = [await createWonMatch(opponent, guest), await createWonMatch(guest, account)];

    expect((await requestMerge(account, guest)).body).toEqual({
      moved: [archived.id, lost.id],
      left: [mutual.id],
    });
    expect((await requestMerge(account, guest)).body).toEqual({ moved: [], left: [mutual.id] });
    expect(await listFinishedIds(account)).toEqual([mutual.id, lost.id, archived.id]);
    expect(await listFinishedIds(guest)).toEqual([mutual.id]);
    expect((await getProfile(account)).record).toEqual({
      empire: { wins: 1, losses: 0, draws: 0 },
      rebels: { wins: 0, losses: 2, draws: 0 },
    });
    expect((await guest.get('/me/data')).record).toEqual([{ side: 'empire', wins: 1, losses: 0, draws: 0 }]);

    expect((await account.get(`/matches/${archived.id}/replay`)).seats.empire.name).toBe(account.user.name);
    await opponent.post(`/matches/${archived.id}/rematch`);
    const { rematch } = await account.post(`/matches/${archived.id}/rematch`);
    expect((await account.get(`/matches/${rematch.next}`)).you).toBe('rebels');
  });

  test("a failure in any feature's hook moves nothing", async () => {
    const [guest, account, opponent] = await createPlayers();
    const { id } = await createWonMatch(guest, opponent);
    await guest.post('/progress', { records: [{ kind: 'star', id: 'one', at: 1, data: '{}' }] });
    const hooks = node.context.features.find(({ userData }) => userData?.merge).userData;
    const spy = jest.spyOn(hooks, 'merge').mockRejectedValue(new Error('The last hook fails'));
    const before = await dumpDatabase(node);
    expect((await requestMerge(account, guest)).status).toBe(500);
    expect(await dumpDatabase(node)).toBe(before);
    spy.mockRestore();
    expect((await requestMerge(account, guest)).body.moved).toEqual([id]);
  });

  test('a corrupt match does not block the merge', async () => {
    const [guest, account, opponent] = await createPlayers();
    const [corrupt, intact] = [await createWonMatch(guest, opponent), await createWonMatch(guest, opponent)];
    await node.runJobs();
    await node.context.storage.db
      .updateTable('matches')
      .set({ snapshot: '{' })
      .where('id', '=', corrupt.id)
      .execute();
    expect((await requestMerge(account, guest)).body.moved).toEqual([corrupt.id, intact.id]);
  });
});

describeWithServices('on two nodes', (services) => {
  const nodes = [];
  beforeAll(async () => {
    const env = await services.newSite();
    nodes.push(await startNode(env), await startNode(env));
  });
  afterAll(() => Promise.all(nodes.map((node) => node.stop())));

  test('a merge that races with moves and resignations on the other node counts each result once', async () => {
    const [guest, opponent] = [await createTestGuest(nodes[1].url), await createTestGuest(nodes[1].url)];
    const account = await createTestAccount(nodes[0]);
    const matches = [];
    for (let index = 0; index < 6; index++) matches.push(await createRunningMatch(guest, opponent));
    const [played, ...resigned] = matches;
    const socket = await opponent.connect();
    await socket.ask('watch', { match: played.id });
    await playOn(played, ({ version, view }) => version > 4 && view.waitingFor.includes('rebels'));
    const { legalMoves, version } = await opponent.get(played.path);

    await Promise.all([
      opponent.post(`${played.path}/moves`, { move: legalMoves[0], version }),
      ...resigned.map(({ path }) => opponent.post(`${path}/resign`)),
      ...nodes.map(({ url }) => account.at(url).post('/me/adoptions', { token: guest.token })),
    ]);

    await waitUntil(() => socket.last('match')?.seats.empire.id === account.user.id);
    socket.close();
    expect((await getProfile(account)).record.empire).toEqual({ wins: 5, losses: 0, draws: 0 });
    expect(await guest.get('/me/data')).toMatchObject({ matches: [], record: [] });
    expect((await playOn({ ...played, empire: account })).status).toBe('finished');
    expect(nodes.flatMap(({ logs }) => logs).filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
  });
});
