/** Intercepts the page's HTTP and WebSocket traffic for fault injection. */
export async function interceptNetwork(page) {
  const sockets = new Set();
  const network = {
    down: false,
    /** Drops `notice` frames to the page while the socket stays open. */
    dropNotices: false,
    /** The next request whose URL matches is processed by the server, but its response is dropped. */
    dropResponseTo: null,
    async disconnect() {
      network.down = true;
      await Promise.all([...sockets].map((socket) => socket.close()));
      sockets.clear();
    },
  };
  await page.routeWebSocket(/socket\.io/, (socket) => {
    if (network.down) return socket.close();
    const server = socket.connectToServer();
    sockets.add(socket).add(server);
    server.onMessage((frame) => (network.dropNotices && frame.includes('"notice"')) || socket.send(frame));
  });
  await page.route('**/api/**', async (route) => {
    if (network.down) return route.abort();
    if (!network.dropResponseTo?.test(route.request().url())) return route.continue();
    network.dropResponseTo = null;
    await route.fetch();
    await route.abort();
  });
  return network;
}

/** The server processes the next request to `route`, but its response is dropped. */
export const dropNextResponse = (page, route) =>
  page.route(`**/api/${route}`, (request) => request.fetch().then(() => request.abort()), { times: 1 });
