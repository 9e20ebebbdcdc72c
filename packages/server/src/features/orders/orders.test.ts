import { rmSync } from 'node:fs';
import { getOpponent, getTotal, hasCapacity } from '@evr/game';
import { verifyReplay } from '@evr/protocol';
import { getErrorSummary } from '../../testing/accounts.ts';
import { createGuestMatch, createTestGuest, isInClash, playOn, waitUntil } from '../../testing/client.ts';
import { createSeededMatch, createTempDirectory, startNode, useNode } from '../../testing/node.ts';
import { startReceiver } from '../../testing/receiver.ts';
import { describeWithServices } from '../../testing/services.ts';
import { subscribeToReceiver } from '../notifications/testing/browser.ts';
import { OrderService } from './order-service.ts';

const node = useNode({ OUTBOUND_ALLOW: '127.0.0.1' });
afterEach(() => jest.restoreAllMocks());

/** Creates a match at the start of the Clash of `round`. `mover` has the turn, and `waiter` gives the orders. */
async function createClash(on = node, options = {}, round = 1) {
  const table = await createSeededMatch(on, options);
  const { view } = await playOn(table, (match) => isInClash(match) && match.view.round === round);
  const createPlayer = (side) => ({
    side,
    client: table[side],
    read: () => table[side].get(table.path),
    readStatus: () => table[side].get(`${table.path}/orders`),
    async giveOrders(orders) {
      const match = await table[side].ok('PUT', `${table.path}/orders`, orders);
      await on.runJobs();
      return match;
    },
    async move(type) {
      const { legalMoves, version } = await table[side].get(table.path);
      await table[side].post(`${table.path}/moves`, {
        move: legalMoves.find((move) => move.type === type),
        version,
      });
      await on.runJobs();
    },
  });
  return { table, mover: createPlayer(view.turn), waiter: createPlayer(getOpponent(view.turn)) };
}

async function listMoveTypes({ id }, side) {
  const { matches } = node.context;
  const entries = await matches.readEntries(await matches.read(id));
  return entries
    .filter((entry) => entry.side === side && entry.move)
    .map(({ move }) => move.type)
    .slice(2);
}

test('orders play below a total, then pass, and end with the Clash', async () => {
  const { table, mover, waiter } = await createClash();
  const orders = { forced: true, playBelow: 6, pass: true };
  expect((await waiter.giveOrders(orders)).orders).toEqual(orders);
  expect([(await mover.read()).orders, (await node.nobody.get(table.path)).orders]).toEqual([
    undefined,
    undefined,
  ]);
  await mover.move('play');
  let { view } = await mover.read();
  for (; view.phase === 'clash'; { view } = await mover.read()) {
    expect(view.waitingFor).toEqual([mover.side]);
    const total = getTotal(view.sides[waiter.side]);
    await mover.move('pass');
    expect((await listMoveTypes(table, waiter.side)).filter((type) => type !== 'choose').at(-1)).toBe(
      total < 6 && hasCapacity(view, waiter.side) ? 'play' : 'pass',
    );
  }
  expect((await waiter.read()).orders).toEqual({ forced: true });

  await table[waiter.side].ok('DELETE', `${table.path}/orders`);
  await playOn(table);
  expect(verifyReplay(await node.nobody.get(`${table.path}/replay`))).toBeNull();
  await node.runJobs();
  expect(
    await node.context.storage.db.selectFrom('orders').selectAll().where('match_id', '=', table.id).execute(),
  ).toEqual([]);
});

test('`pass` plays where passing is illegal, and new orders replace it', async () => {
  const { table, mover, waiter } = await createClash();
  await mover.giveOrders({ pass: true });
  expect(await listMoveTypes(table, mover.side)).toEqual(['play']);
  expect((await mover.giveOrders({ playBelow: 1 })).orders).toEqual({ playBelow: 1 });
  await waiter.move('play');
  expect(await listMoveTypes(table, mover.side)).toEqual(['play']);
});

test.each([
  ['cardUsed', 'use'],
  ['opponentTotal', 'play'],
])('%s cancels the orders for the Clash, and keeps `forced`', async (cancelledBy, type) => {
  const { table, mover, waiter } = await createClash();
  for (const player of [mover, waiter]) await player.move('play');
  const total = getTotal((await mover.read()).view.sides[mover.side]);
  await waiter.giveOrders({
    forced: true,
    pass: true,
    cancelAtOpponentTotal: type === 'play' ? total + 1 : 99,
  });
  await mover.move(type);
  while ((await mover.read()).view.choice) await mover.move('choose');
  await node.runJobs();
  expect(await waiter.readStatus()).toEqual({ orders: { forced: true }, cancelledBy });
  expect(await listMoveTypes(table, waiter.side)).not.toContain('pass');
  if ((await mover.read()).view.turn === mover.side) await mover.move('pass');
  await waiter.move((await waiter.read()).legalMoves[0].type);
  expect(await waiter.readStatus()).toEqual({ orders: { forced: true } });
});

test('bad orders are rejected, and change nothing', async () => {
  const { path, empire } = await createGuestMatch(node.url);
  const putOrders = (body, client = empire) => getErrorSummary(client.request('PUT', `${path}/orders`, body));
  await putOrders({ forced: true });
  for (const body of [{ playBelow: 9 }, { pass: true }, { cancelAtOpponentTotal: 9 }])
    expect(await putOrders(body)).toBe('409 illegal');
  for (const body of [{ playBelow: '9' }, { playBelow: -1 }, { playBelow: 1.5 }, { forced: 1 }, []])
    expect(await putOrders(body)).toBe('400 malformed');
  expect(await putOrders({}, await createTestGuest(node.url))).toBe('403 noSeat');
  expect((await empire.get(path)).orders).toEqual({ forced: true });
  await empire.post(`${path}/resign`);
  expect(await putOrders({ forced: true })).toBe('409 finished');
  expect((await empire.ok('DELETE', `${path}/orders`)).orders).toBeUndefined();
});

test('in a slow game, forced moves are made by default', async () => {
  const [empire, rebels] = [await createTestGuest(node.url), await createTestGuest(node.url)];
  const { id } = await empire.post('/matches', { side: 'empire', clock: 'relaxed' });
  expect((await rebels.post(`/matches/${id}/join`)).orders).toEqual({ forced: true });
  await playOn({ id, empire, rebels }, isInClash);
  await node.runJobs();
  for (const side of ['empire', 'rebels']) expect(await listMoveTypes({ id }, side)).toEqual(['play']);
});

test('an absent player is notified only when their orders do not move', async () => {
  const receiver = await startReceiver();
  const { mover, waiter } = await createClash(node, { clock: 'slow' }, 2);
  const phone = await subscribeToReceiver(receiver, waiter.client);
  async function countTurnMessages() {
    await node.passTime(14_000);
    await node.runJobs();
    return phone.messages().length;
  }
  try {
    await waiter.giveOrders({ pass: true });
    expect(await countTurnMessages()).toBe(0);
    await mover.move('play');
    expect(await countTurnMessages()).toBe(0);
    // The ordered pass ends the Clash, so the absent player's own move gives them a decision.
    await mover.move('pass');
    expect((await mover.read()).view.waitingFor).toContain(waiter.side);
    expect(await countTurnMessages()).toBe(1);
  } finally {
    await receiver.stop();
  }
});

test('an absent player whose orders are cancelled is notified', async () => {
  const receiver = await startReceiver();
  const { mover, waiter } = await createClash(node, { clock: 'slow' });
  const phone = await subscribeToReceiver(receiver, waiter.client);
  try {
    await waiter.giveOrders({ pass: true, cancelAtOpponentTotal: 1 });
    await node.passTime(14_000);
    await mover.move('play');
    await waitUntil(() => phone.messages().length === 1);
  } finally {
    await receiver.stop();
  }
});

test('a move whose job was lost in a crash is answered after the restart', async () => {
  const env = { DATA_DIR: createTempDirectory() };
  const first = await startNode(env);
  const { table, mover, waiter } = await createClash(first);
  await waiter.giveOrders({ forced: true });
  jest.spyOn(OrderService.prototype, 'handleLocalWrite').mockResolvedValue();
  const polling = jest.spyOn(OrderService.prototype, 'enqueueOutdated').mockResolvedValue();
  await mover.move('play');
  expect((await mover.read()).view.turn).toBe(waiter.side);
  await first.stop();
  polling.mockRestore();
  const second = await startNode(env);
  try {
    await waitUntil(async () => (await second.nobody.get(table.path)).view.turn === mover.side);
  } finally {
    await second.stop();
    rmSync(env.DATA_DIR, { recursive: true });
  }
});

describeWithServices('orders on two nodes', (services) => {
  test('orders given on one node answer a move on the other, once', async () => {
    const env = await services.newSite();
    const nodes = [await startNode(env), await startNode(env)];
    try {
      const { table, mover, waiter } = await createClash(nodes[0]);
      const { version } = await waiter.giveOrders({ playBelow: 30 });
      await mover.client.at(nodes[1].url).post(`${table.path}/moves`, { move: { type: 'play' }, version });
      await waitUntil(async () => (await mover.read()).view.turn === mover.side);
      await nodes[0].runJobs();
      expect([(await mover.read()).version, nodes.flatMap((each) => each.failures())]).toEqual([
        version + 2,
        [],
      ]);
    } finally {
      await Promise.all(nodes.map((each) => each.stop()));
    }
  });
});
