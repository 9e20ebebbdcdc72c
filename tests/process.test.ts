import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { isInClash, createGuestMatch, playOn, startSite } from './testing/site.ts';

let site;
beforeAll(async () => (site = await startSite({ RATE_LIMITS: 'off' })));
afterAll(() => site.stop());

test('after kill -9 in the middle of a choice, the match goes on and a key still counts', async () => {
  let table, last;
  for (let seed = 1; !last?.view.choice; seed++) {
    table = await createGuestMatch(site.url);
    last = await playOn(table, (match) => match.view.choice, seed);
  }
  const chooser = table[last.view.choice.side];
  const before = await chooser.get(table.path);
  await site.kill();
  await site.start();
  expect(await chooser.get(table.path)).toEqual(before);

  const move = { move: before.legalMoves[0], version: before.version, key: 'the choice' };
  const after = await chooser.post(`${table.path}/moves`, move);
  await site.kill();
  await site.start();
  expect(await chooser.post(`${table.path}/moves`, move)).toEqual(after);
  expect((await playOn(table)).status).toBe('finished');
});

test('SIGTERM answers the requests in hand, and exits cleanly', async () => {
  const table = await createGuestMatch(site.url);
  const { view, version } = await playOn(table, isInClash);
  const socket = await table[view.turn].connect();
  const closed = new Promise((resolve) => socket.once('disconnect', resolve));
  const poll = table.empire.request('GET', `${table.path}?after=${version + 99}`);
  await socket.ask('move', { match: table.id, move: { type: 'play' }, version });
  await table.empire.get(table.path);

  // The server exits with code 1 after a 4.5 s shutdown timeout, so 0 means a graceful shutdown.
  expect(await site.kill('SIGTERM')).toBe(0);
  expect((await poll).status).toBe(200);
  expect(await closed).toBe('transport close');
  await site.start();
  expect((await table.empire.get(table.path)).version).toBe(version + 1);
});

test('the example bot has under 100 lines, and plays a whole match', async () => {
  const bot = path.resolve(__dirname, '../examples/bot.js');
  expect(readFileSync(bot, 'utf8').split('\n').length).toBeLessThan(100);
  const { stdout } = await promisify(execFile)(process.execPath, [bot, site.url]);
  const [, id, winner] = /\/m\/(\w+)\nWinner: (\w+)/.exec(stdout);
  expect((await (await fetch(`${site.url}/api/matches/${id}`)).json()).result).toMatchObject({
    winner,
    reason: expect.stringMatching(/points|events/),
  });
});
