import { createTestAccount, PASSWORD, createWonMatch } from '../../testing/accounts.ts';
import { createTestGuest, createGuestMatch, playOn, waitUntil } from '../../testing/client.ts';
import { BUILT_DIST, createSeededMatch, useNode } from '../../testing/node.ts';
import { renderSvg } from './picture.ts';

const node = useNode({}, BUILT_DIST);

async function fetchOpenGraphTags(path) {
  const page = await (await fetch(node.url + path)).text();
  const tags = page.matchAll(/property="og:([\w:]+)" content="([^"]*)"/g);
  return Object.fromEntries([...tags].map(([, name, text]) => [name, text.replaceAll('&amp;', '&')]));
}

async function fetchPicture(url) {
  const response = await fetch(url, { redirect: 'manual' });
  const png = Buffer.from(await response.arrayBuffer());
  expect([response.status, png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(
    [200, 'PNG', 1200, 630],
  );
  return png;
}

test("a finished match names its winner and score in its maker's language, with a picture of its own", async () => {
  const table = await createSeededMatch(node, { targetVp: 5 });
  await table.empire.ok('PATCH', '/me/preferences', { language: 'sv' });
  expect(await fetchOpenGraphTags(`/m/${table.id}`)).toMatchObject({
    title: expect.stringContaining('Ada mot Bo'),
    image: `${node.url}/preview.png`,
    url: `${node.url}/m/${table.id}?lang=sv`,
  });
  expect((await fetch(`${node.url}/previews/m/${table.id}.png`, { redirect: 'manual' })).status).toBe(302);

  const { result, view, seats } = await playOn(table);
  const [winner, loser] = result.winner === 'empire' ? ['empire', 'rebels'] : ['rebels', 'empire'];
  const score = `${view.sides[winner].vp}–${view.sides[loser].vp}`;
  const [swedish, english] = [
    await fetchOpenGraphTags(`/m/${table.id}`),
    await fetchOpenGraphTags(`/replay/${table.id}?lang=en`),
  ];
  expect(swedish.title).toContain(`${seats[winner].name} slog ${seats[loser].name} med ${score}`);
  expect(english.title).toContain(`${seats[winner].name} beat ${seats[loser].name} ${score}`);
  expect((await fetchPicture(swedish.image)).equals(await fetchPicture(english.image))).toBe(false);
});

test('a deleted player leaves the preview, and the picture gets a new address', async () => {
  const [ada, bo] = [await createTestAccount(node, 'Adaline'), await createTestAccount(node, 'Boris')];
  const { id } = await createWonMatch(ada, bo);
  const before = await fetchOpenGraphTags(`/m/${id}`);
  await bo.post('/me/deletion', { password: PASSWORD });
  const after = await waitUntil(async () => {
    const tags = await fetchOpenGraphTags(`/m/${id}`);
    return tags.image !== before.image && tags;
  });
  expect([before.title, after.title]).toEqual([
    'Adaline beat Boris · Empire vs. Rebellion',
    'Adaline beat A former player · Empire vs. Rebellion',
  ]);
});

test('a series and a tournament name their winners', async () => {
  const { path, rebels } = await createGuestMatch(node.url, { bestOf: 3 });
  const { series } = await rebels.post(`${path}/resign`);
  await rebels.post(`/series/${series.id}/resign`);
  expect((await fetchOpenGraphTags(`/s/${series.id}`)).title).toContain('Ada beat Bo 1–0');

  const organiser = await createTestAccount(node);
  const { id } = await organiser.post('/tournaments', {
    name: 'Vårcupen',
    format: 'roundRobin',
    pause: 0,
    language: 'sv',
  });
  const players = [await createTestGuest(node.url, 'Cy'), await createTestGuest(node.url, 'Di')];
  for (const player of players) await player.post(`/tournaments/${id}/join`);
  await organiser.post(`/tournaments/${id}/start`);
  const getTournament = () => node.runJobs().then(() => organiser.get(`/tournaments/${id}`));
  await players[1].post(
    `/matches/${await waitUntil(async () => (await getTournament()).pairings[0]?.match)}/resign`,
  );
  await waitUntil(async () => (await getTournament()).status === 'finished');
  const tags = await fetchOpenGraphTags(`/t/${id}`);
  expect(tags).toMatchObject({
    title: expect.stringContaining('Cy vann Vårcupen'),
    description: '1. Cy, 1 poäng · 2. Di, 0 poäng · 2 spelare',
  });
  await fetchPicture(tags.image);
});

test('a name in a picture stays text, and one that the font lacks has a stand-in', () => {
  const createRow = (name) => ({ name, fallbackName: 'The Rebels', score: '1', mark: null, won: false });
  const svg = renderSvg({ heading: '', footer: '', rows: ['<b>🚀', '山田', 'W'.repeat(40)].map(createRow) });
  for (const text of ['>&lt;b&gt;<', '>The Rebels<', 'W…<']) expect(svg).toContain(text);
});

test('a crowd of new pictures is turned away, and those that are drawn are kept', async () => {
  const svgs = Array.from(
    { length: 10 },
    (_, n) => `<svg xmlns="http://www.w3.org/2000/svg" width="${n + 1}" height="1"/>`,
  );
  const { previewRenderer } = node.context;
  const pictures = await Promise.all(svgs.map((svg) => previewRenderer.renderPng(svg)));
  expect(pictures.filter(Boolean)).toHaveLength(8);
  expect(await previewRenderer.renderPng(svgs[0])).toBe(pictures[0]);
});

test('a season shows its name, and its winner once it has ended', async () => {
  const organiser = await createTestAccount(node);
  const { id: season } = await organiser.post('/seasons', { name: 'Spring' });
  const request = { name: 'Evening', format: 'swiss', overTheBoard: true, season };
  const path = `/tournaments/${(await organiser.post('/tournaments', request)).id}`;
  const { user } = await organiser.post(`${path}/entrants`, { name: 'Ann' });
  await organiser.post(`${path}/entrants`, { name: 'Bo' });
  await organiser.post(`${path}/start`);
  await organiser.post(`${path}/results`, { round: 1, table: 1, winner: user.id });
  expect((await fetchOpenGraphTags(`/season/${season}`)).title).toBe('Spring · Empire vs. Rebellion');

  await organiser.ok('PATCH', `/seasons/${season}`, { finished: true });
  const { title, image } = await fetchOpenGraphTags(`/season/${season}`);
  expect(title).toBe('Ann won Spring · Empire vs. Rebellion');
  await fetchPicture(image);
});
