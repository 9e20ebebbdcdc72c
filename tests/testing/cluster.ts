import { createGuestMatch } from '../../packages/server/src/testing/client.ts';

/** Creates a running match whose Empire uses `empireNode` and whose Rebels use `rebelsNode`. */
export async function createCrossNodeMatch(empireNode, rebelsNode, options = {}) {
  const table = await createGuestMatch(empireNode.url, options);
  return { ...table, rebels: table.rebels.at(rebelsNode.url) };
}

/** Returns socket helpers. Their sockets are closed after each test. */
export function useSockets() {
  const sockets = [];
  afterEach(() => sockets.splice(0).forEach((socket) => socket.close()));
  const connectSocket = async (caller) => sockets[sockets.push(await caller.connect()) - 1];
  async function watchMatch(caller, match) {
    const socket = await connectSocket(caller);
    return Object.assign(socket, { first: await socket.ask('watch', { match }) });
  }
  return { connectSocket, watchMatch };
}
