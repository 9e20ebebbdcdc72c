import { TIME_CONTROLS } from '@evr/protocol';
import { isInClash, createGuestMatch, playOn, waitUntil } from '../../testing/client.ts';
import { createSeededMatch, useNode } from '../../testing/node.ts';
import { getClockExpiry } from '../clock.ts';

const node = useNode();

const readMatchRow = (id) =>
  node.context.storage.db.selectFrom('matches').selectAll().where('id', '=', id).executeTakeFirst();

const playOneMove = async (table, seed = 1) => {
  const { version } = await node.nobody.get(table.path);
  return playOn(table, (match) => match.version > version, seed);
};

test.each(['quick', 'relaxed'])(
  'with a %s clock, storage gives the whole match after every move, and wakes it in time',
  async (clock) => {
    const { store, registry } = node.context;
    const table = await createSeededMatch(node, { clock, targetVp: 5 });
    const lags = new Set();
    let known = await store.load(table.id);
    for (let seed = 1; (await playOneMove(table, seed)).status === 'running'; seed++) {
      const record = registry.peek(table.id);
      expect(await store.load(table.id)).toEqual(record);
      known = (await store.loadSince(table.id, known)).record;
      expect(known).toEqual(record);

      const row = await readMatchRow(table.id);
      lags.add(record.version - row.version);
      for (const side of ['empire', 'rebels']) {
        expect(row.wake_at).toBeLessThanOrEqual(getClockExpiry(record.snapshot.clock, side));
        const [listed] = (await table[side].get('/me/matches')).matches;
        expect(listed.yourTurn).toBe(record.snapshot.state.sides[side].asked !== null);
      }
    }
    expect([Math.min(...lags), Math.max(...lags)]).toEqual([0, 31]);
    expect((await store.loadSince(table.id, known)).record.status).toBe('finished');
  },
);

test('a clock that was standing still when the match was last woken still runs out on time', async () => {
  const table = await createGuestMatch(node.url, { clock: 'quick' });
  const slow = (await playOn(table, isInClash)).view.turn;
  await node.passTime(TIME_CONTROLS.quick.initialMs - 30_000);
  await playOn(table, ({ view }) => view.turn !== slow);
  // The initial `wake_at` passes now, while the clock with more time remaining is running.
  await node.passTime(60_000);
  await waitUntil(async () => (await readMatchRow(table.id)).wake_at > node.context.heartbeat.confirmed);
  await playOn(table, ({ view }) => view.turn === slow);
  await node.passTime(60_000);
  const result = await waitUntil(async () => (await node.nobody.get(table.path)).result);
  expect(result).toEqual({ winner: slow === 'empire' ? 'rebels' : 'empire', reason: 'time' });
});
