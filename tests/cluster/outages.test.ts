import pg from 'pg';
import { describeWithServices } from '../../packages/server/src/testing/services.ts';
import { findFreePort } from '../../tools/services/daemon.ts';
import { createCrossNodeMatch, useSockets } from '../testing/cluster.ts';
import { matchCommandError, runCommand } from '../testing/command.ts';
import { TestClient, isInClash, createTestGuest, playOn, startSite, waitUntil } from '../testing/site.ts';

const fetchStatus = async (site, path) => (await new TestClient(site.url).request('GET', path)).status;
const hasPlayedRounds = (count) => (match) => match.view.rounds.length >= count;

describeWithServices('two nodes in an outage', (services) => {
  let env, a, b, metricsPort;
  const { watchMatch } = useSockets();
  const fetchMetrics = async () => (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();

  beforeAll(async () => {
    env = { ...(await services.newSite()) };
    env.DATABASE_URL = env.DATABASE_URL.replace('evr@', 'evr:hunter2@');
    metricsPort = String(await findFreePort());
    const PORT = String(await findFreePort());
    [a, b] = await Promise.all([
      startSite({ ...env, PORT }),
      startSite({ ...env, METRICS_PORT: metricsPort }),
    ]);
  });
  afterAll(() => Promise.all([a.stop(), b.stop()]));

  test("a killed node's players go on at the other, which clears up after it and takes its bots' turns", async () => {
    const table = await createCrossNodeMatch(a, b);
    await watchMatch(table.empire, table.id);
    await watchMatch(new TestClient(a.url), table.id);
    const opponent = await watchMatch(table.rebels, table.id);
    const { version } = await playOn(table, isInClash);
    await waitUntil(() => opponent.last('presence')?.spectators === 1);
    const human = await createTestGuest(a.url);
    const againstBot = await human.post('/matches', { opponent: 'bot:hard', side: 'empire' });
    const botPath = `/matches/${againstBot.id}`;
    await human.post(`${botPath}/moves`, { move: againstBot.legalMoves[0], version: againstBot.version });
    await a.kill();

    const empire = table.empire.at(b.url);
    expect((await watchMatch(empire, table.id)).first.match.version).toBe(version);
    await playOn({ ...table, empire }, hasPlayedRounds(1));
    await waitUntil(() => opponent.last('presence').spectators === 0);
    expect(opponent.last('presence').connected).toEqual({ empire: true, rebels: true });
    await waitUntil(async () => {
      const { view } = await human.at(b.url).get(botPath);
      return view.phase !== 'setup' && !view.waitingFor.includes('rebels');
    });
    await a.start();
  });

  test.each([
    ['gone', (redis) => redis.stop(), (redis) => redis.start()],
    ['frozen', (redis) => redis.signal('SIGSTOP'), (redis) => redis.signal('SIGCONT')],
  ])('with Redis %s, moves are taken and pages catch up', async (_how, stopRedis, restoreRedis) => {
    const table = await createCrossNodeMatch(a, b, { visibility: 'public' });
    const spectator = await watchMatch(new TestClient(b.url), table.id);
    await stopRedis(services.redis.daemon);
    try {
      // All requests go to node `a`, so no request makes node `b` reload the match.
      const { version } = await playOn({ ...table, rebels: table.rebels.at(a.url) }, isInClash);
      await table.empire.post(`${table.path}/chat`, { text: 'Anybody there?' });
      await waitUntil(() => spectator.last('update')?.version === version && spectator.last('chat'));
      expect(spectator.all('update')).toHaveLength(version - 1);
      expect(await fetchStatus(b, '/health')).toBe(200);
      expect(await fetchMetrics()).toContain('evr_redis_up 0');
    } finally {
      await restoreRedis(services.redis.daemon);
    }
    await waitUntil(async () => (await fetchMetrics()).includes('evr_redis_up 1'));
    await table.empire.post(`${table.path}/chat`, { text: 'Back again' });
    await waitUntil(() => spectator.last('chat').text === 'Back again');
  });

  test('with PostgreSQL gone, a move gets 503 and costs no time, and it heals by itself', async () => {
    const table = await createCrossNodeMatch(a, b, { clock: 'quick' });
    const socket = await watchMatch(table.empire, table.id);
    const opponent = await watchMatch(table.rebels, table.id);
    const startedAt = Date.now();
    const { legalMoves, version, clock } = await table.empire.get(table.path);
    const request = { move: legalMoves[0], version, key: 'once' };

    await services.postgres.daemon.stop();
    const outageStartedAt = Date.now();
    expect((await table.empire.request('POST', `${table.path}/moves`, request)).status).toBe(503);
    expect((await socket.ask('move', { ...request, match: table.id })).error.code).toBe('unavailable');
    await waitUntil(
      async () => (await fetchStatus(a, '/health')) === 503 && (await fetchStatus(b, '/health')) === 503,
    );
    expect(await fetchStatus(a, '/health/live')).toBe(200);
    expect(await fetchMetrics()).toMatch(/evr_errors_total\{where="heartbeat"\} [1-9][^]*evr_ready 0/);
    const downtime = Date.now() - outageStartedAt;

    await services.postgres.daemon.start();
    await waitUntil(
      async () => (await fetchStatus(a, '/health')) === 200 && (await fetchStatus(b, '/health')) === 200,
    );
    expect(opponent.all('update')).toEqual([]);
    const moved = await table.empire.post(`${table.path}/moves`, request);
    expect(moved.version).toBe(version + 1);
    const charged = clock.remaining.rebels - moved.clock.remaining.rebels;
    expect(charged).toBeLessThan(Date.now() - startedAt - downtime / 2);
    await waitUntil(() => opponent.last('update')?.version === moved.version);
    expect(a.output + b.output).toContain('"where":"heartbeat"');
    expect(a.output + b.output).not.toContain('hunter2');
  });

  test('a node refuses a database that is newer than itself, while those that run go on', async () => {
    const client = new pg.Client(env.DATABASE_URL);
    await client.connect();
    await client.query('insert into migrations values (999)').finally(() => client.end());
    expect(await runCommand([], env)).toEqual(matchCommandError('newer version \\(schema 999'));
    expect(isInClash(await playOn(await createCrossNodeMatch(a, b), isInClash))).toBe(true);
  });
});
