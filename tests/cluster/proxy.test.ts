import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import http2 from 'node:http2';
import https from 'node:https';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { createSecureContext } from 'node:tls';
import { encode } from 'uqr';
import { describeWithServices } from '../../packages/server/src/testing/services.ts';
import { findProgram, findFreePort } from '../../tools/services/daemon.ts';
import { findNginx, startNginx } from '../../tools/services/nginx.ts';
import { startGameNode } from '../../tools/services/node.ts';
import { describeInBrowser, launchBrowser, createVisitor } from '../testing/browser.ts';
import { CLI } from '../testing/command.ts';
import { createTestGuest, waitUntil } from '../testing/site.ts';
import { waitForTable, getButton } from '../testing/browser-fixture.ts';

const readDeployFile = (name) => readFileSync(path.resolve(__dirname, '../../deploy', name), 'utf8');
const TEMPLATES = ['nginx.conf.template', 'nginx-redirect.conf.template'].map(readDeployFile);

function defineProxyTests(services) {
  let nodes, proxy, origin, base, plain;
  beforeAll(async () => {
    const LISTEN = `127.0.0.1:${await findFreePort()}`;
    origin = `https://${LISTEN}`;
    base = `${origin}/games/evr/`;
    const env = {
      ...(await services.newSite()),
      PUBLIC_URL: base,
      TRUST_PROXY: '127.0.0.1',
      RATE_LIMITS: 'off',
    };
    nodes = await Promise.all([startGameNode(CLI, env), startGameNode(CLI, env)]);
    const [NODE1, NODE2] = nodes.map(({ port }) => `127.0.0.1:${port}`);
    plain = `127.0.0.1:${await findFreePort()}`;
    proxy = await startNginx(readDeployFile('nginx.conf'), TEMPLATES, {
      LISTEN,
      LISTEN_HTTP: plain,
      NODE1,
      NODE2,
      SITE_ORIGIN: origin,
      SITE_PATH: '/games/evr/',
    });
  });
  afterAll(() => Promise.all([proxy?.remove(), ...nodes.map(({ daemon }) => daemon.stop())]));

  async function fetchByProxy(url, options = {}) {
    const request = https.request(url, { ca: proxy.certificate.text, agent: false, ...options }).end();
    const [response] = await once(request, 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  test('the site is under its path only, and a link preview names the public address', async () => {
    expect((await fetchByProxy(`${origin}/api/health`)).status).toBe(404);
    expect((await fetchByProxy(base.slice(0, -1))).headers.location).toBe('/games/evr/');
    const page = await fetchByProxy(base);
    expect(page.body).toContain(`content="${base}preview.png"`);
    expect(page.headers['strict-transport-security']).toContain('max-age');
  });

  test('plain HTTP is sent on to HTTPS, which speaks HTTP/2', async () => {
    const { headers } = await fetch(`http://${plain}/games/evr/m/abc?x=1`, { redirect: 'manual' });
    expect(headers.get('location')).toBe(`${base}m/abc?x=1`);
    const session = http2.connect(origin, { ca: proxy.certificate.text });
    const [response] = await once(session.request({ ':path': '/games/evr/api/health' }), 'response');
    session.destroy();
    expect(response[':status']).toBe(200);
  });

  test('one worker holds 600 sockets, which take more than the default limit of 1,024 connections', async () => {
    const options = {
      agent: new https.Agent({ secureContext: createSecureContext({ ca: proxy.certificate.text }) }),
      headers: {
        connection: 'Upgrade',
        upgrade: 'websocket',
        'sec-websocket-version': '13',
        'sec-websocket-key': Buffer.alloc(16).toString('base64'),
      },
    };
    const sockets = [];
    async function openSocket() {
      const request = https.get(`${base}socket.io/?EIO=4&transport=websocket`, options);
      request.on('response', ({ statusCode }) => request.destroy(new Error(`Got ${statusCode}`)));
      const [, socket] = await once(request, 'upgrade');
      // The server closes sockets that omit the socket.io handshake or pongs. Client frames must be masked.
      const sendFrame = (text) =>
        socket.write(Buffer.from([0x81, 0x80 + text.length, 0, 0, 0, 0, ...Buffer.from(text)]));
      socket.on('data', (data) => data.includes(Buffer.from([0x81, 1, 0x32])) && sendFrame('3'));
      sendFrame('40');
      sockets.push(socket);
    }
    try {
      while (sockets.length < 600) await Promise.all(Array.from({ length: 40 }, openSocket));
      expect((await fetchByProxy(`${base}api/health`)).status).toBe(200);
      expect(sockets.filter((socket) => !socket.destroyed)).toHaveLength(600);
    } finally {
      for (const socket of sockets) socket.destroy();
    }
  });

  test('a failure is logged without the address that was asked for', async () => {
    await Promise.all(nodes.map(({ daemon }) => daemon.stop()));
    const { status } = await fetchByProxy(`${base}m/privateMatch`);
    await Promise.all(nodes.map(({ daemon }) => daemon.start()));
    expect(status).toBe(502);
    await waitUntil(() => proxy.logs().includes(' 502 from 127.0.0.1:'));
    expect(proxy.logs()).not.toContain('privateMatch');
  });

  test('no request fails in a rolling restart', async () => {
    const statuses = [];
    for (const { daemon } of nodes) {
      expect(await daemon.stop('SIGTERM')).toBe(0);
      for (let count = 0; count < 4; count++)
        statuses.push((await fetchByProxy(`${base}api/guests`, { method: 'POST' })).status);
      await daemon.start();
    }
    expect(statuses).toEqual(Array(8).fill(201));
  });

  describeInBrowser('in a browser', () => {
    let browser;
    beforeAll(async () => {
      browser = await launchBrowser([`--ignore-certificate-errors-spki-list=${proxy.certificate.keyHash}`]);
    });
    afterAll(() => browser.close());

    test('the link, the QR code, the socket and the app keep to the public address, and a page outlives each node', async () => {
      const { page, context, errors } = await createVisitor(browser, { serviceWorkers: 'allow' });
      const requested = [];
      const sockets = [];
      context.on('request', (request) => requested.push(request.url()));
      page.on('websocket', (socket) => sockets.push(socket.url()));
      await page.goto(base);
      await getButton(page, 'Play a friend').click();

      const link = await page.getByLabel('Send this link').inputValue();
      const id = link.split('/').at(-1);
      expect(link).toBe(`${base}m/${id}`);
      const drawn = (await page.locator('.qr-code path').getAttribute('d')).match(/(?<=M)\d+ \d+/g);
      const { data } = encode(link, { border: 3, ecc: 'M' });
      expect(drawn).toEqual(data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? `${x} ${y}` : []))));

      await page.reload();
      const { url, manifest } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
      expect([url, manifest.scope, manifest.startUrl]).toEqual([`${base}manifest.webmanifest`, base, base]);
      expect(await page.evaluate('navigator.serviceWorker.ready.then(({ scope }) => scope)')).toBe(base);

      const friend = await createTestGuest(nodes[0].url);
      const { legalMoves, version } = await friend.post(`/matches/${id}/join`);
      await waitForTable(page, version);
      expect(errors).toEqual([]);

      await nodes[0].daemon.stop();
      await friend.at(nodes[1].url).post(`/matches/${id}/moves`, { move: legalMoves[0], version });
      await waitForTable(page, version + 1);
      await nodes[0].daemon.start();
      await nodes[1].daemon.stop();
      await friend.post(`/matches/${id}/resign`);
      await waitForTable(page, version + 2);

      expect(requested.filter((each) => !each.startsWith(base))).toEqual([]);
      expect([...new Set(sockets.map((each) => each.split('?')[0]))]).toEqual([
        `${base.replace('https', 'wss')}socket.io/`,
      ]);
    }, 240_000);
  });
}

describeWithServices('two nodes behind nginx, with TLS and a sub-path', defineProxyTests, {
  nginx: findNginx(),
  OpenSSL: findProgram('openssl'),
});
