import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import https from 'node:https';
import path from 'node:path';
import { parseEnv, promisify } from 'node:util';
import { describeWith } from '../../packages/server/src/testing/services.ts';
import { findCaddy, startCaddy } from '../../tools/services/caddy.ts';
import { findFreePort } from '../../tools/services/daemon.ts';
import { runCommand, useTempDirectory } from '../testing/command.ts';
import { startSite, waitUntil } from '../testing/site.ts';

const resolveFromRoot = (name) => path.resolve(__dirname, '../..', name);
const getTempPath = useTempDirectory();

describeWith({ Caddy: findCaddy() }, "a club's site behind Caddy", () => {
  let env, site, caddy, origin, trustCaddy;
  beforeAll(async () => {
    const [port, httpsPort] = [await findFreePort(), await findFreePort()];
    origin = `https://localhost:${httpsPort}`;
    env = {
      ...parseEnv(readFileSync(resolveFromRoot('deploy/empire-vs-rebellion.env'), 'utf8')),
      PORT: String(port),
      PUBLIC_URL: origin,
      DATA_DIR: getTempPath('data'),
      BACKUP_DIR: getTempPath('backups'),
      BACKUP_HOURS: '24',
    };
    const caddyfile = readFileSync(resolveFromRoot('deploy/Caddyfile'), 'utf8');
    site = await startSite(env);
    caddy = await startCaddy(caddyfile, httpsPort, { DOMAIN: 'localhost', PORT: env.PORT });
    trustCaddy = { NODE_EXTRA_CA_CERTS: caddy.authorityFile };
  });
  afterAll(() => Promise.all([site?.stop(), caddy?.remove()]));

  const runDoctor = async (extraEnv = {}) =>
    (await runCommand(['doctor'], { ...env, ...trustCaddy, ...extraEnv })).stdout;

  async function fetchStatus(path, method) {
    const options = { method, ca: readFileSync(caddy.authorityFile), agent: false };
    const [response] = await once(https.request(origin + path, options).end(), 'response');
    return response.resume().statusCode;
  }

  test('doctor finds the certificate, the proxy, the sockets and the first backup in order', async () => {
    await waitUntil(() => site.output.includes('Backed up'));
    const report = await runDoctor();
    for (const fact of [
      'reaches the game',
      'certificate lasts',
      'proxy is trusted',
      'WebSockets get through',
    ])
      expect(report).toMatch(new RegExp(`^ok +Address .*${fact}`, 'm'));
    expect(report).toMatch(
      /^ok +Database .*sound[^]*^ok +Backups +The newest of 1 is less than an hour old/m,
    );
    expect(site.output).not.toContain('TRUST_PROXY');
  });

  test('plain HTTP is sent on to HTTPS, and doctor tells a wrong address from an unknown certificate', async () => {
    const plain = `http://localhost:${caddy.httpPort}`;
    const { headers } = await fetch(`${plain}/m/abc?x=1`, { redirect: 'manual' });
    expect(headers.get('location')).toMatch(/^https:\/\/localhost(:\d+)?\/m\/abc\?x=1$/);
    expect(await runDoctor({ PUBLIC_URL: plain })).toMatch(/^FIX .* answers 308.*\n.*It leads on to https:/m);
    expect(await runDoctor({ NODE_EXTRA_CA_CERTS: '' })).toMatch(
      /^FIX .*no certificate that browsers accept/m,
    );
  });

  test('the example bot plays a whole match over HTTPS', async () => {
    const { stdout } = await promisify(execFile)(
      process.execPath,
      [resolveFromRoot('examples/bot.js'), origin],
      {
        env: trustCaddy,
      },
    );
    expect(stdout).toMatch(/^Winner: /m);
  });

  test('a failure is logged without the address that was asked for', async () => {
    await site.kill();
    const broken = createServer((request) => request.socket.destroy()).listen(site.port, '127.0.0.1');
    await once(broken, 'listening');
    const status = await fetchStatus('/api/matches/privateMatch/join', 'POST').finally(() => broken.close());
    expect(status).toBe(502);
    await waitUntil(() => caddy.daemon.output.includes('"status":502'));
    expect(caddy.daemon.output).not.toContain('privateMatch');
  });

  test('a visitor waits through a restart', async () => {
    await site.kill();
    const [status] = await Promise.all([fetchStatus('/api/guests', 'POST'), site.start()]);
    expect(status).toBe(201);
  });

  test('a proxy that is not trusted gets one warning in the log, and a fault from doctor', async () => {
    await site.stop();
    site = await startSite({ ...env, TRUST_PROXY: '192.0.2.1' });
    expect(await runDoctor()).toMatch(
      /^FIX +Address +The proxy is not trusted.*\n +Add its address to TRUST_PROXY/m,
    );
    await runDoctor();
    expect(site.output.match(/Forwarded headers from 127\.0\.0\.1 were ignored/g)).toHaveLength(1);
  });
});
