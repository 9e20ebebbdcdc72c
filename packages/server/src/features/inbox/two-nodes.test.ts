import { isInClash, createGuestMatch, playOn, waitUntil } from '../../testing/client.ts';
import { startNode } from '../../testing/node.ts';
import { describeWithServices } from '../../testing/services.ts';

describeWithServices('the inbox on two nodes', (services) => {
  const nodes = [];
  beforeAll(async () => {
    const env = await services.newSite();
    nodes.push(await startNode(env), await startNode(env));
  });
  afterAll(() => Promise.all(nodes.map((node) => node.stop())));

  test('a turn, chat and a result on one node reach a page on the other', async () => {
    const table = await createGuestMatch(nodes[0].url, { clock: 'slow' });
    const { view, version } = await playOn(table, (match) => isInClash(match) && !match.view.choice);
    const [mover, other] =
      view.turn === 'empire' ? [table.empire, table.rebels] : [table.rebels, table.empire];
    const remoteClient = other.at(nodes[1].url);
    const socket = await remoteClient.connect();
    const getFirstInboxMatch = async () => (await remoteClient.get('/me/inbox')).matches[0];
    await nodes[0].passTime(5 * 60_000);
    await nodes[0].runJobs();
    socket.received.length = 0;

    await mover.post(`${table.path}/moves`, { move: { type: 'play' }, version });
    await waitUntil(() => socket.last('notice')?.type === 'inbox');
    const line = await mover.post(`${table.path}/chat`, { text: 'Your go' });
    expect(await getFirstInboxMatch()).toMatchObject({ yourTurn: true, unreadChat: [line.id] });
    await remoteClient.post('/me/inbox/read', { matches: [table.id] });
    await mover.post(`${table.path}/resign`);
    await waitUntil(async () => (await getFirstInboxMatch())?.unreadResult);
    expect((await getFirstInboxMatch()).unreadChat).toEqual([]);
    expect((await remoteClient.post('/me/inbox/read', { matches: [table.id] })).matches).toEqual([]);
    expect(nodes.flatMap((node) => node.failures())).toEqual([]);
    socket.close();
  });
});
