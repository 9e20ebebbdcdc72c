import { writeFileSync } from 'node:fs';
import manifest from '../../package.json' with { type: 'json' };
import { findFreePort } from '../../tools/services/daemon.ts';
import { matchCommandError, runCommand, useTempDirectory } from '../testing/command.ts';
import { TestClient, isInClash, createGuestMatch, playOn, startSite, waitUntil } from '../testing/site.ts';

const PASSWORD = 'a long enough phrase';
const getTempPath = useTempDirectory();

test('--help and --version answer, whatever the settings', async () => {
  const env = { PORT: 'wrong' };
  expect(await runCommand(['--version'], env)).toEqual({
    code: 0,
    stdout: `${manifest.version}\n`,
    stderr: '',
  });
  expect(await runCommand(['--help'], env)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('backup FILE'),
  });
});

test.each([
  [['srve'], 'no command "srve"'],
  [['--prot', '80'], "Unknown option '--prot'"],
  [['backup'], 'Usage: backup FILE'],
  [['--port', 'eighty'], 'PORT must be a number'],
])('%j gets one clear line', async (args, line) => {
  expect(await runCommand(args)).toEqual(matchCommandError(line));
});

test('a directory that cannot be written gets one clear line', async () => {
  // A path below a regular file is unwritable even for root.
  writeFileSync(getTempPath('file'), '');
  expect(await runCommand(['--data-dir', getTempPath('file', 'data')])).toEqual(
    matchCommandError('Cannot use the data directory'),
  );
});

test('a database that does not answer gets one clear line, without its password', async () => {
  const result = await runCommand([], {
    DATABASE_URL: `postgres://evr:hunter2@localhost:${await findFreePort()}/evr`,
  });
  expect(result).toEqual(matchCommandError('Cannot use the database at DATABASE_URL: connect E'));
  expect(result.stderr).not.toContain('hunter2');
});

describe('a running site', () => {
  let site, metricsUrl, table, socket;
  beforeAll(async () => {
    const port = await findFreePort();
    metricsUrl = `http://127.0.0.1:${port}/metrics`;
    site = await startSite({ METRICS_PORT: String(port), LOG_LEVEL: 'debug' });
    table = await createGuestMatch(site.url);
    socket = await table.empire.connect();
  });
  afterAll(async () => {
    socket.close();
    await site.stop();
  });

  test('keeps its port and its directory from a second server', async () => {
    expect(await runCommand(['--port', String(site.port), '--data-dir', getTempPath('second')])).toEqual(
      matchCommandError(`Port ${site.port} is in use`),
    );
    expect(await runCommand(['--data-dir', site.dataDir])).toEqual(
      matchCommandError('is in use. Stop the server'),
    );
  });

  test('has metrics on their own port, and not on the public one', async () => {
    const { version } = await playOn(table, isInClash);
    const lines = (await (await fetch(metricsUrl)).text()).split('\n');
    expect(lines).toEqual(
      expect.arrayContaining([
        'evr_matches_running 1',
        'evr_matches_open 0',
        'evr_connections 1',
        'evr_ready 1',
        `evr_move_seconds_count ${version - 1}`,
        'evr_http_requests_total{status="201"} 3',
        '# TYPE evr_errors_total counter',
        expect.stringMatching(/^nodejs_eventloop_lag_p99_seconds \d/),
      ]),
    );
    for (const path of ['/metrics', '/api/metrics'])
      expect(await (await fetch(site.url + path)).text()).not.toContain('evr_');
  });

  test('gets and loses a moderator from the command line', async () => {
    const runModeratorCommand = (...args) => runCommand(['moderator', ...args, '--data-dir', site.dataDir]);
    const { token } = await table.rebels.post('/accounts', { username: 'Åsa', password: PASSWORD });
    const fetchUser = async () => (await new TestClient(site.url, token).get('/me')).user;
    expect(await runModeratorCommand('add', 'åsa')).toMatchObject({
      code: 0,
      stdout: 'Åsa is now a moderator.\n',
    });
    expect((await fetchUser()).moderator).toBe(true);
    expect((await runModeratorCommand('remove', 'Åsa')).code).toBe(0);
    expect((await fetchUser()).moderator).toBeFalsy();
    expect(await runModeratorCommand('add', 'Nobody')).toEqual(matchCommandError('no such user'));
  });

  test('logs JSON records with no secret, and stops in good order', async () => {
    await table.empire.post(`${table.path}/chat`, { text: 'a private word' });
    await table.empire.post(`${table.path}/resign`);
    const { seed } = await table.empire.get(`${table.path}/replay`);
    expect(await site.kill('SIGTERM')).toBe(0);
    await waitUntil(() => site.output.includes('Stopping'));

    const [, ...lines] = site.output.trim().split('\n');
    const records = lines.map((line) => JSON.parse(line));
    expect(records[0]).toMatchObject({ msg: 'Started', version: manifest.version, storage: 'sqlite' });
    expect(records).toContainEqual(expect.objectContaining({ route: '/api/matches/:id/moves', status: 200 }));
    for (const secret of [table.empire.token, table.rebels.token, table.id, seed, PASSWORD, 'a private word'])
      expect(site.output).not.toContain(secret);
  });
});
