import { installFeature } from '../install.ts';
import { isInClash, createGuestMatch, playOn, waitUntil } from '../testing/client.ts';
import { startNode } from '../testing/node.ts';
import { describeWithServices } from '../testing/services.ts';
import { defineMatchSubscription } from './events.ts';

function defineEventTests(createEnv) {
  let node;
  const received = [];
  const getReceivedEvents = (id, event) => received.filter((each) => each.id === id && each.event === event);
  const createRecordingSubscription = (event) =>
    defineMatchSubscription(event, {
      name: `test.${event}`,
      handle: async ({ id }, details) => received.push({ id, event, ...details }),
    });
  const failing = defineMatchSubscription('matchEnded', {
    name: 'test.failing',
    handle: () => Promise.reject(new Error('A broken feature')),
  });

  beforeAll(async () => {
    node = await startNode(await createEnv());
    installFeature(node.context, {
      name: 'test',
      matchJobs: [failing, ...['matchStarted', 'matchEnded', 'turnBegan'].map(createRecordingSubscription)],
    });
  });
  afterAll(() => node.stop());

  async function advanceAndRunJobs(ms) {
    await node.context.presence.flush();
    await node.passTime(ms);
    await node.runJobs();
  }

  test('a handler that throws blocks neither the ending nor another handler', async () => {
    const { id, path, rebels } = await createGuestMatch(node.url);
    expect((await rebels.post(`${path}/resign`)).status).toBe('finished');
    await advanceAndRunJobs(10_000);
    expect([
      getReceivedEvents(id, 'matchStarted').length,
      getReceivedEvents(id, 'matchEnded').length,
    ]).toEqual([1, 1]);
    const left = await node.context.storage.db
      .selectFrom('jobs')
      .select('kind')
      .where('key', '=', id)
      .execute();
    expect(left).toEqual([{ kind: 'test.failing' }]);
  });

  test('turnBegan is emitted only while its player is away, and moves between present players add no job', async () => {
    const table = await createGuestMatch(node.url, { clock: 'relaxed' });
    const sockets = { empire: await table.empire.connect(), rebels: await table.rebels.connect() };
    for (const socket of Object.values(sockets)) await socket.ask('watch', { match: table.id });
    await advanceAndRunJobs(20_000);
    const listJobs = () =>
      node.context.storage.db
        .selectFrom('jobs')
        .select('key')
        .where('key', 'like', `${table.id}%`)
        .where('kind', 'not like', 'orders.%')
        .execute();
    const append = jest.spyOn(node.context.storage, 'append');
    const { view, version } = await playOn(table, isInClash);
    expect(append.mock.calls.flatMap(([batch]) => batch.flatMap((each) => each.jobs))).toEqual([]);
    expect([await listJobs(), getReceivedEvents(table.id, 'turnBegan')]).toEqual([[], []]);

    const [mover, waiter] = view.turn === 'empire' ? ['empire', 'rebels'] : ['rebels', 'empire'];
    const wakeSpy = jest.spyOn(node.context.jobRunner, 'wake').mockReturnValue();
    for (const socket of Object.values(sockets)) socket.close();
    await waitUntil(async () => (await listJobs()).length === 2).finally(() => wakeSpy.mockRestore());
    await advanceAndRunJobs(3_000);
    expect(getReceivedEvents(table.id, 'turnBegan')).toMatchObject([{ side: mover, version }]);

    await table[mover].post(`${table.path}/moves`, { move: { type: 'play' }, version });
    await node.runJobs();
    expect(getReceivedEvents(table.id, 'turnBegan').slice(1)).toMatchObject([
      { side: waiter, version: version + 1 },
    ]);
  });

  test('turnBegan is emitted for HTTP players within 15 s of their last request', async () => {
    const { id } = await createGuestMatch(node.url);
    await advanceAndRunJobs(13_000);
    expect(
      getReceivedEvents(id, 'turnBegan')
        .map(({ side }) => side)
        .sort(),
    ).toEqual(['empire', 'rebels']);
  });
}

describe('match events on SQLite', () => defineEventTests(() => ({})));
describeWithServices('match events on PostgreSQL', (services) => defineEventTests(() => services.newSite()));
