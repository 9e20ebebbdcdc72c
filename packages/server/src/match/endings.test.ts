import { STALL_LIMIT_MS, STALL_WARNING_MS, TIME_CONTROLS } from '@evr/protocol';
import { runInTransaction } from '../platform/storage/transaction.ts';
import { getErrorSummary } from '../testing/accounts.ts';
import { isInClash, createTestGuest, createGuestMatch, playOn, waitUntil } from '../testing/client.ts';
import { useNode } from '../testing/node.ts';
import { MAX_OFFERS } from './rematch.ts';

const node = useNode();
const sockets = [];
afterEach(() => sockets.splice(0).forEach((socket) => socket.close()));

const PUBLIC = { visibility: 'public' };
const REFUSED = '409 illegal';

/**
 * Creates a match in its first Clash with both players connected. `mover` has the pending move and `waiter` has none.
 */
async function createMatchInClash(options) {
  const table = await createGuestMatch(node.url, options);
  const { view } = await playOn(table, isInClash);
  const connectPlayer = async (side) => {
    const caller = table[side];
    const isConnected = async () => (await node.nobody.get(`${table.path}/presence`)).connected[side];
    const player = {
      side,
      caller,
      claim: () => caller.request('POST', `${table.path}/claim`),
      async connect() {
        sockets.push((player.socket = await caller.connect()));
        await player.socket.ask('watch', { match: table.id });
      },
      async leave() {
        player.socket.close();
        await waitUntil(async () => !(await isConnected()));
      },
      play: async () =>
        player.socket.ask('move', {
          match: table.id,
          move: { type: 'play' },
          version: (await node.nobody.get(table.path)).version,
        }),
    };
    await player.connect();
    return player;
  };
  return {
    ...table,
    mover: await connectPlayer(view.turn),
    waiter: await connectPlayer(view.turn === 'empire' ? 'rebels' : 'empire'),
  };
}

const waitUntilFinished = (path) =>
  waitUntil(async () => (await node.nobody.get(path)).result && node.nobody.get(path));

describe('a claim', () => {
  test.each([
    ['quick', {}, 45_000],
    ['steady', {}, 90_000],
    ['none', PUBLIC, 120_000],
  ])(
    'on the clock %s wins once the mover has been gone for long enough',
    async (clock, options, claimTimeoutMs) => {
      const { mover, waiter } = await createMatchInClash({ clock, ...options });
      await mover.leave();
      await node.passTime(claimTimeoutMs * 0.6);
      expect(await getErrorSummary(waiter.claim())).toBe(REFUSED);
      await mover.connect();
      await mover.leave();
      await node.passTime(claimTimeoutMs * 0.6);
      expect(await getErrorSummary(waiter.claim())).toBe(REFUSED);
      await node.passTime(claimTimeoutMs * 0.4);
      expect((await waiter.claim()).body).toMatchObject({
        result: { winner: waiter.side, reason: 'abandon' },
        ending: { cause: 'absent', sides: [mover.side] },
      });
    },
  );

  test.each([
    ['a private match with no clock', {}],
    ['a day a move', { clock: 'relaxed', ...PUBLIC }],
    ['three days a move', { clock: 'slow', ...PUBLIC }],
  ])('is never possible in %s', async (_, options) => {
    const { path, mover, waiter } = await createMatchInClash(options);
    await mover.leave();
    await node.passTime(3_600_000);
    expect(await getErrorSummary(waiter.claim())).toBe(REFUSED);
    expect((await node.nobody.get(`${path}/presence`)).claimableIn).toEqual({ empire: null, rebels: null });
  });

  test('needs an opponent who owes a move, and counts from when they came to', async () => {
    const { mover, waiter } = await createMatchInClash(PUBLIC);
    await waiter.leave();
    await node.passTime(200_000);
    expect(await getErrorSummary(mover.claim())).toBe(REFUSED);
    await mover.play();
    expect(await waitUntil(() => mover.socket.last('presence')?.claimableIn[waiter.side])).toBeGreaterThan(
      60_000,
    );
    expect(await getErrorSummary(mover.claim())).toBe(REFUSED);
    await node.passTime(120_000);
    expect((await mover.claim()).body.result.winner).toBe(mover.side);
  });

  test('counts only time in which the claimant was there, but forgives a reload', async () => {
    const { mover, waiter } = await createMatchInClash(PUBLIC);
    await Promise.all([mover.leave(), waiter.leave()]);
    await node.passTime(200_000);
    await waiter.connect();
    expect(await getErrorSummary(waiter.claim())).toBe(REFUSED);
    await node.passTime(120_000);
    await waiter.leave();
    await waiter.connect();
    expect((await waiter.claim()).body.result.winner).toBe(waiter.side);
  });

  test('wins against a player who stays and never moves in a public match, after a warning to both', async () => {
    const { mover, waiter } = await createMatchInClash(PUBLIC);
    await node.passTime(STALL_LIMIT_MS - STALL_WARNING_MS);
    for (const { socket } of [mover, waiter])
      await waitUntil(() => socket.last('presence')?.claimableIn[mover.side] > 0);
    expect(await getErrorSummary(waiter.claim())).toBe(REFUSED);
    await mover.play();
    await waitUntil(() => waiter.socket.last('presence').claimableIn[mover.side] === null);
    await node.passTime(STALL_LIMIT_MS);
    expect((await mover.claim()).body).toMatchObject({
      result: { winner: mover.side, reason: 'abandon' },
      ending: { cause: 'stalled', sides: [waiter.side] },
    });
  });
});

describe('an ending before the first Clash', () => {
  const pickCharacters = async (caller, path) => {
    const { legalMoves, version } = await caller.get(path);
    await caller.post(`${path}/moves`, { move: legalMoves[0], version });
  };

  async function createUnabortableMatch() {
    const [empire, rebels] = [await createTestGuest(node.url), await createTestGuest(node.url)];
    const { id } = await runInTransaction(node.context.storage.db, (transaction) =>
      node.context.matchFactory.startMatch(transaction, {
        seats: { empire: empire.user.id, rebels: rebels.user.id },
        settings: {
          clock: 'none',
          rated: false,
          visibility: 'private',
          opponent: 'human',
          targetVp: 7,
          reshuffle: 'whenEmpty',
        },
        creatorId: empire.user.id,
        origin: { type: 'link' },
        policy: { abort: false, rematch: false, noShowMs: 60_000 },
      }),
    );
    return { empire, rebels, path: `/matches/${id}` };
  }

  test('says whose clock ran out', async () => {
    const { empire, path } = await createGuestMatch(node.url, { clock: 'quick' });
    await pickCharacters(empire, path);
    await node.passTime(200_000);
    expect(await waitUntilFinished(path)).toMatchObject({
      result: { winner: null, reason: 'abort' },
      ending: { cause: 'time', sides: ['rebels'] },
    });
  });

  test('is a loss where the policy allows no abort, and nobody wins if neither came', async () => {
    const [one, neither] = [await createUnabortableMatch(), await createUnabortableMatch()];
    expect(await getErrorSummary(one.rebels.request('POST', `${one.path}/abort`))).toBe(REFUSED);
    await pickCharacters(one.empire, one.path);
    await node.passTime(60_000);
    expect(await waitUntilFinished(one.path)).toMatchObject({
      result: { winner: 'empire', reason: 'abandon' },
      ending: { cause: 'noShow', sides: ['rebels'] },
    });
    expect(await waitUntilFinished(neither.path)).toMatchObject({
      result: { winner: null },
      ending: { cause: 'noShow', sides: ['empire', 'rebels'] },
    });
    expect(await getErrorSummary(one.empire.request('POST', `${one.path}/rematch`))).toBe(REFUSED);
  });
});

describe('a rematch offer', () => {
  async function createFinishedMatch(options) {
    const table = await createGuestMatch(node.url, options);
    return { ...table, version: (await table.empire.post(`${table.path}/resign`)).version };
  }

  test.each(['none', 'quick', 'slow'])(
    'on the clock %s expires, and its watchers are notified',
    async (clock) => {
      const { empire, rebels, path, version } = await createFinishedMatch({ clock });
      await empire.post(`${path}/rematch`);
      const expiryPoll = rebels.get(`${path}?after=${version + 1}&wait=rematch`);
      await node.passTime(TIME_CONTROLS[clock].offerMs);
      expect(await expiryPoll).toMatchObject({ version: version + 2, rematch: { offeredBy: null } });
      expect((await rebels.post(`${path}/rematch`)).rematch).toEqual({ offeredBy: 'rebels', next: null });
    },
  );

  test('can be made only so often, and the opponent can still be taken up on theirs', async () => {
    const { empire, rebels, path, version } = await createFinishedMatch();
    for (let offer = 0; offer < MAX_OFFERS * 2; offer++)
      for (const method of ['POST', 'DELETE']) await empire.request(method, `${path}/rematch`);
    expect(await getErrorSummary(empire.request('POST', `${path}/rematch`))).toBe('409 offeredEnough');
    expect((await empire.get(path)).version).toBe(version + MAX_OFFERS * 2);
    await rebels.post(`${path}/rematch`);
    expect((await empire.post(`${path}/rematch`)).rematch.next).toEqual(expect.any(String));
  });

  test('can be waited for, while a plain long poll on a finished match answers at once', async () => {
    const { empire, rebels, path, version } = await createFinishedMatch();
    await empire.post(`${path}/rematch`);
    expect((await empire.get(`${path}?after=${version + 1}`)).rematch.next).toBeNull();
    const waiting = empire.get(`${path}?after=${version + 1}&wait=rematch`);
    await waitUntil(() => node.context.registry.peek(path.split('/')[2]));
    const { rematch } = await rebels.post(`${path}/rematch`);
    expect((await waiting).rematch.next).toBe(rematch.next);
  });
});
