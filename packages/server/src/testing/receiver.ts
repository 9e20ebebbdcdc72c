import { createServer } from 'node:http';

/**
 * A mock push service or webhook receiver on loopback, reachable with `OUTBOUND_ALLOW=127.0.0.1`. `answers[path]`
 * queues responses: a status, [status, headers], or a function of the response.
 */
export async function startReceiver() {
  const receiver = { requests: [], answers: {}, connections: 0 };
  const server = createServer(async (request, response) => {
    const body = await request.toArray().then(Buffer.concat, () => null);
    if (!body) return;
    receiver.requests.push({ path: request.url, headers: request.headers, body });
    const answer = receiver.answers[request.url]?.shift() ?? 201;
    if (typeof answer === 'function') answer(response);
    else response.writeHead(...[answer].flat()).end();
  });
  server.on('connection', () => receiver.connections++);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  return Object.assign(receiver, {
    port,
    url: `http://127.0.0.1:${port}`,
    at: (path) => receiver.requests.filter((request) => request.path === path),
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  });
}
