import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { createServer } from 'node:tls';
import { sql } from 'kysely';
import { migrate } from '../../packages/server/src/platform/storage/migrate.ts';
import { openPostgres } from '../../packages/server/src/platform/storage/postgres.ts';
import { describeWithServices } from '../../packages/server/src/testing/services.ts';
import { createCertificate } from '../../tools/services/certificate.ts';
import { findProgram, findFreePort } from '../../tools/services/daemon.ts';
import { findPgBouncer, startPgBouncer } from '../../tools/services/pgbouncer.ts';
import { matchCommandError, runCommand, useTempDirectory } from '../testing/command.ts';
import { isInClash, createGuestMatch, playOn, startSite, waitUntil } from '../testing/site.ts';

const getTempPath = useTempDirectory();
const cleanups = [];
afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

async function startTrackedSite(env) {
  const site = await startSite({ RATE_LIMITS: 'off', ...env });
  cleanups.push(() => site.stop());
  return site;
}

async function withDatabase(url, work, options = {}) {
  const storage = openPostgres(url, options);
  return work(storage).finally(() => storage.db.destroy());
}

const queryScalar = async (db, query) => Object.values((await sql.raw(query).execute(db)).rows[0])[0];
const TIMEOUTS_QUERY =
  "select current_setting('statement_timeout') || ' ' || current_setting('idle_in_transaction_session_timeout')";
const queryTimeouts = (url, options = {}) =>
  withDatabase(
    url,
    async ({ db }) => ({
      inside: await db.transaction().execute((transaction) => queryScalar(transaction, TIMEOUTS_QUERY)),
      outside: await queryScalar(db, TIMEOUTS_QUERY),
    }),
    options,
  );

function defineServiceTests(services) {
  test('behind PgBouncer in transaction mode, it plays and backs up, and its time limits stay its own', async () => {
    const direct = await services.postgres.newDatabase();
    const pooler = await startPgBouncer(direct);
    cleanups.push(() => pooler.remove());
    const env = { DATABASE_URL: pooler.url };
    const site = await startTrackedSite(env);
    expect((await playOn(await createGuestMatch(site.url))).status).toBe('finished');
    expect((await runCommand(['backup', getTempPath('pooled')], env)).code).toBe(0);
    expect(site.output).not.toContain('"level":50');

    expect(await queryTimeouts(direct)).toEqual({ inside: '10s 10s', outside: '10s 0' });
    expect(await queryTimeouts(pooler.url)).toEqual({ inside: '10s 10s', outside: '0 0' });
    expect(await queryTimeouts(pooler.url, { patient: true })).toEqual({ inside: '0 0', outside: '0 0' });
    expect((await runCommand(['doctor'], env)).stdout).toMatch(/^note +Database +It is behind a pooler/m);
  });

  test('a new site in LATIN1 is refused, and an old one opens with a warning and can be moved', async () => {
    const env = { DATABASE_URL: await services.postgres.newDatabase('LATIN1') };
    expect(await runCommand([], env)).toEqual(matchCommandError('encoding is LATIN1.*--encoding=UTF8'));

    await withDatabase(env.DATABASE_URL, (storage) => migrate(storage, 3));
    const old = await startTrackedSite(env);
    await waitUntil(() => /"level":40.*encoding is LATIN1/.test(old.output));
    expect((await runCommand(['doctor'], env)).stdout).toMatch(/^FIX +Database .*LATIN1/m);
    const table = await createGuestMatch(old.url);
    await table.empire.post(`${table.path}/chat`, { text: 'Hej då' });
    const before = await table.rebels.get(table.path);
    await runCommand(['backup', getTempPath('latin')], env);

    const next = { DATABASE_URL: await services.postgres.newDatabase(), DATA_DIR: getTempPath('data') };
    expect((await runCommand(['restore', getTempPath('latin')], next)).code).toBe(0);
    const rebels = table.rebels.at((await startTrackedSite(next)).url);
    expect(await rebels.get(table.path)).toEqual({ ...before, restored: true });
    await rebels.post(`${table.path}/chat`, { text: '🚀' });
    expect(JSON.stringify(await rebels.get(`${table.path}/chat`))).toMatch(/Hej då.*🚀/);
  });

  test('sslmode encrypts, and verifies the certificate only where psql does', async () => {
    const url = await services.postgres.newDatabase();
    const isEncrypted = (query) =>
      withDatabase(`${url}?${query}`, ({ db }) =>
        queryScalar(db, 'select ssl from pg_stat_ssl where pid = pg_backend_pid()'),
      );
    for (const mode of ['prefer', 'require'])
      await expect(isEncrypted(`sslmode=${mode}`)).rejects.toThrow('does not support SSL');

    const own = await services.postgres.offerTls();
    const other = createCertificate(getTempPath()).file;
    for (const mode of [
      'prefer',
      'require',
      'no-verify',
      `verify-ca&sslrootcert=${own}`,
      `verify-full&sslrootcert=${own}`,
    ])
      expect(await isEncrypted(`sslmode=${mode}`)).toBe(true);
    for (const mode of ['verify-ca', 'verify-full', `require&sslrootcert=${other}`])
      expect(await runCommand([], { DATABASE_URL: `${url}?sslmode=${mode}` })).toEqual(
        matchCommandError('self.signed'),
      );
    expect(await isEncrypted('sslmode=disable')).toBe(false);
  });

  test('rediss:// reaches a Redis that is found by its name in the handshake', async () => {
    const { file, text, keyFile } = createCertificate(getTempPath());
    // Like a hosted Redis: one address terminates TLS for many tenants and routes by SNI.
    const tlsProxy = createServer({ cert: text, key: readFileSync(keyFile) }, (socket) => {
      if (socket.servername !== 'localhost') return socket.destroy();
      const redis = connect(Number(new URL(services.redis.url).port), '127.0.0.1');
      socket
        .on('error', () => redis.destroy())
        .pipe(redis.on('error', () => socket.destroy()))
        .pipe(socket);
    });
    await once(tlsProxy.listen(0, '127.0.0.1'), 'listening');
    cleanups.push(() => tlsProxy.close());

    const env = {
      DATABASE_URL: await services.postgres.newDatabase(),
      REDIS_URL: `rediss://localhost:${tlsProxy.address().port}`,
      METRICS_PORT: String(await findFreePort()),
      NODE_EXTRA_CA_CERTS: file,
    };
    const site = await startTrackedSite(env);
    const fetchMetrics = async () => (await fetch(`http://127.0.0.1:${env.METRICS_PORT}/metrics`)).text();
    await waitUntil(async () => (await fetchMetrics()).includes('evr_redis_up 1'));
    expect(isInClash(await playOn(await createGuestMatch(site.url), isInClash))).toBe(true);
    expect((await runCommand(['doctor'], env)).stdout).toMatch(/^ok +Redis/m);
    const untrusting = await runCommand(['doctor'], { ...env, NODE_EXTRA_CA_CERTS: '' });
    expect(untrusting.stdout).toMatch(/^FIX +Redis .*self.signed/m);
  });
}

describeWithServices('PostgreSQL and Redis as hosting companies run them', defineServiceTests, {
  PgBouncer: findPgBouncer(),
  OpenSSL: findProgram('openssl'),
});
