import { createTestAccount, getErrorSummary } from '../../testing/accounts.ts';
import { createTestGuest, waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';
import { startReceiver } from '../../testing/receiver.ts';
import { formatAnnouncement } from './announcement-text.ts';
import { createTournamentFixture } from './testing/tournament-fixture.ts';

const node = useNode({ OUTBOUND_ALLOW: '127.0.0.1' });
let receiver;
beforeAll(async () => (receiver = await startReceiver()));
afterAll(() => receiver.stop());

const setWebhook = (fixture) =>
  fixture.organiser.ok('PUT', `${fixture.path}/webhook`, { url: `${receiver.url}/${fixture.id}` });
const getPosts = (fixture) => receiver.at(`/${fixture.id}`).map(({ body }) => JSON.parse(body));

test('pairings, results and the podium are posted, and a name is never a mention', async () => {
  const fixture = await createTournamentFixture(node, 2, { name: '*Cup*', rounds: 2, pause: 60 });
  await fixture.addPlayer(await createTestGuest(node.url, '@everyone'));
  const tournament = await setWebhook(fixture);
  expect([tournament.webhook, JSON.stringify(tournament).includes(receiver.url)]).toEqual([true, false]);
  await fixture.sendCommand('start');
  await fixture.playRound();
  await fixture.sendCommand('next');
  await fixture.playRound();
  const link = `${node.url}/t/${fixture.id}`;
  const posts = getPosts(fixture);
  expect(posts.map(({ text }) => text)).toEqual([
    `＊Cup＊: round 1 has begun\nTable 1: P1 – P2\nTable 2: ＠everyone (bye)\n${link}`,
    `＊Cup＊: results of round 1\nTable 1: P1 – P2 (P1 won)\nTable 2: ＠everyone (bye)\n${link}`,
    expect.stringContaining('round 2 has begun\nTable 1: ＠everyone – P1\n'),
    expect.stringContaining('the tournament is over\n🥇 P1 (2)\n'),
  ]);
  expect(posts[0]).toEqual({ content: posts[0].text, text: posts[0].text, allowed_mentions: { parse: [] } });
});

test("a long list comes in several messages, in the organiser's language, although the receiver fails once", async () => {
  const fixture = await createTournamentFixture(node, 0, { language: 'sv' });
  for (let number = 0; number < 48; number++)
    await fixture.addPlayer(await createTestGuest(node.url, `${number}`.padEnd(40, 'x')));
  await setWebhook(fixture);
  receiver.answers[`/${fixture.id}`] = [503];
  await fixture.sendCommand('start');
  await node.runJobs();
  await node.passTime(3000);
  await waitUntil(() => getPosts(fixture).length === 3);
  const texts = getPosts(fixture)
    .slice(1)
    .map(({ text }) => text);
  expect(texts.every((text) => text.length <= 2000 && text.startsWith('Club night: rond 1 har börjat'))).toBe(
    true,
  );
  expect(
    texts
      .join()
      .match(/(?<=Bord )\d+/g)
      .map(Number),
  ).toEqual(Array.from({ length: 24 }, (_, index) => index + 1));
});

test('an address that is not allowed is refused, and one that is gone is forgotten', async () => {
  const fixture = await createTournamentFixture(node, 2);
  expect(
    await getErrorSummary(
      fixture.organiser.request('PUT', `${fixture.path}/webhook`, { url: 'not an address' }),
    ),
  ).toBe('400 malformed');
  await setWebhook(fixture);
  receiver.answers[`/${fixture.id}`] = [410];
  await fixture.sendCommand('start');
  expect((await fixture.playRound()).webhook).toBe(false);
  expect(getPosts(fixture)).toHaveLength(1);
  expect((await fixture.organiser.get('/me/inbox')).items).toMatchObject([
    { type: 'tournamentWebhookFailed', name: 'Club night' },
  ]);
});

test('later posts wait for one that is rate limited', async () => {
  const fixture = await createTournamentFixture(node, 4, { rounds: 2 });
  await setWebhook(fixture);
  receiver.answers[`/${fixture.id}`] = [[429, { 'retry-after': '600' }]];
  await fixture.sendCommand('start');
  await fixture.playRound();
  await fixture.playRound();
  expect(getPosts(fixture)).toHaveLength(1);
  await node.passTime(601_000);
  await node.runJobs();
  expect(getPosts(fixture).map(({ text }) => /: (.*)/.exec(text)[1])).toEqual([
    'round 1 has begun',
    'round 1 has begun',
    'results of round 1',
    'round 2 has begun',
    'the tournament is over',
  ]);
});

const listNotices = async (user) =>
  (await user.get('/me/inbox')).items.filter(({ id }) => id.startsWith('notice:'));

test('a removal and a cancellation reach the inbox and the webhooks, also when nobody cancelled by hand', async () => {
  const fixture = await createTournamentFixture(node, 1, {
    startsAt: new Date(Date.now() + 600_000).toISOString(),
  });
  const [removed, entrant] = [fixture.players[0], await fixture.addPlayer(await createTestAccount(node))];
  await setWebhook(fixture);
  await entrant.ok('PUT', '/me/webhook', { url: `${receiver.url}/entrant` });
  await fixture.sendCommand('removals', { user: removed.user.id });
  await node.passTime(601_000);
  await fixture.waitUntil(({ status }) => status === 'cancelled');
  await node.runJobs();
  expect(await listNotices(removed)).toMatchObject([{ type: 'tournamentRemoved', name: 'Club night' }]);
  expect(await listNotices(fixture.organiser)).toMatchObject([{ type: 'tournamentCancelled' }]);
  expect(getPosts(fixture)[0].text).toContain('the tournament is cancelled');
  expect(receiver.at('/entrant').at(-1).body.toString()).toContain('Club night has been cancelled.');
  const [{ type, decline }] = await listNotices(entrant);
  await entrant.ok(decline.method, `/${decline.path}`);
  expect([type, await listNotices(entrant)]).toEqual(['tournamentCancelled', []]);
});

test('a correction that changes the winner posts the new podium, and notifies the players', async () => {
  const fixture = await createTournamentFixture(node, 2);
  await setWebhook(fixture);
  await fixture.sendCommand('start');
  await fixture.playRound();
  await fixture.sendCommand('corrections', { round: 1, table: 1, winner: fixture.players[1].user.id });
  await node.runJobs();
  expect(getPosts(fixture).at(-1).text).toContain('the podium has changed\n🥇 P2 (1)\n🥈 P1 (0)');
  expect(await listNotices(fixture.players[0])).toMatchObject([{ type: 'tournamentCorrected' }]);
});

test('a French podium has decimal commas, and a space before its colon', () => {
  const standings = [{ user: { id: 'a', name: 'Éva' }, points: 1.5, place: 1 }];
  expect(formatAnnouncement({ name: 'Coupe', standings, pairings: [] }, { topic: 'podium' }, 'fr')).toEqual({
    heading: 'Coupe\u00a0: le tournoi est terminé',
    lines: ['🥇 Éva (1,5)'],
  });
});
