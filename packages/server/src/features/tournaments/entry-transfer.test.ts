import { SERIES_BREAK_MS } from '@evr/protocol';
import { createTestAccount } from '../../testing/accounts.ts';
import { useNode } from '../../testing/node.ts';
import { createTournamentFixture, findPairing, formatScores } from './testing/tournament-fixture.ts';

const node = useNode();
afterEach(() => expect(node.failures()).toEqual([]));

const mergeGuest = (account, guest) => account.post('/me/adoptions', { token: guest.token });

test.each([
  ['swiss', 1],
  ['knockout', 1],
  ['roundRobin', 3],
])(
  'in a %s of best of %i, a guest who signs in during a match plays on as the account',
  async (format, bestOf) => {
    const fixture = await createTournamentFixture(node, 4, { format, bestOf });
    const [guest] = fixture.players;
    const { match } = findPairing(await fixture.sendCommand('start'), guest, 1);
    await guest.post(`${fixture.path}/chat`, { text: 'Hello' });
    const account = (fixture.players[0] = await createTestAccount(node));
    expect(await mergeGuest(account, guest)).toEqual({ moved: [match], left: [] });
    expect(await account.post(`${fixture.path}/join`)).toMatchObject({ entrants: 4 });
    expect((await account.get(`/matches/${match}`)).you).not.toBeNull();

    while ((await fixture.playRound()).round === 1) await node.passTime(SERIES_BREAK_MS + 1_000);
    const tournament = await fixture.fetchState();
    expect(formatScores(tournament)[0]).toBe(`${account.user.name} 1`);
    expect((await account.get(`/matches/${findPairing(tournament, account, 2).match}`)).you).not.toBeNull();
    expect(JSON.stringify([tournament, await account.get(`${fixture.path}/chat`)])).not.toContain(
      guest.user.id,
    );
    await fixture.sendCommand('cancel');
  },
);

test('a trophy follows the guest to the account', async () => {
  const fixture = await createTournamentFixture(node, 2);
  await fixture.sendCommand('start');
  await fixture.playRound();
  const account = await createTestAccount(node);
  for (let attempt = 0; attempt < 2; attempt++) await mergeGuest(account, fixture.players[0]);
  expect((await account.get(`/trophies/${account.user.id}`)).trophies).toMatchObject([{ place: 1 }]);
  expect(formatScores(await fixture.fetchState())).toEqual([`${account.user.name} 1`, 'P2 0']);
});

describe('a person who has entered as a guest and as an account', () => {
  async function createDoubleEntry() {
    const fixture = await createTournamentFixture(node, 3);
    return {
      fixture,
      guest: fixture.players[0],
      account: await fixture.addPlayer(await createTestAccount(node)),
    };
  }

  test('has one entry if they sign in before the start', async () => {
    const { fixture, guest, account } = await createDoubleEntry();
    await mergeGuest(account, guest);
    expect(formatScores(await fixture.fetchState())).toEqual(['P2 0', 'P3 0', `${account.user.name} 0`]);
  });

  test('finishes both tables, and is then paired once', async () => {
    const { fixture, guest, account } = await createDoubleEntry();
    await fixture.sendCommand('start');
    await mergeGuest(account, guest);
    for (const { match } of await fixture.listUndecidedTables())
      await account.post(`/matches/${match}/resign`);
    const tournament = await fixture.fetchState();
    expect([findPairing(tournament, guest, 2), findPairing(tournament, account, 2)?.round]).toEqual([
      undefined,
      2,
    ]);
  });

  test("plays on with the guest's points if the account has left", async () => {
    const { fixture, guest, account } = await createDoubleEntry();
    await fixture.sendCommand('start');
    await account.post(`${fixture.path}/leave`);
    await mergeGuest(account, guest);
    const { match } = findPairing(await fixture.fetchState(), account, 1);
    await fixture.players[2].post(`/matches/${match}/resign`);
    const tournament = await fixture.fetchState();
    expect(formatScores(tournament)).toContain(`${account.user.name} 1`);
    expect(findPairing(tournament, account, 2)).toBeDefined();
  });
});
