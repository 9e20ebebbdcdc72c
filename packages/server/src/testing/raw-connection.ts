import { once } from 'node:events';
import { connect } from 'node:net';

export const buildGetRequest = (path, headers = '') =>
  `GET ${path} HTTP/1.1\r\nHost: localhost\r\n${headers}\r\n`;

export const buildUpgradeRequest = (path = '/socket.io/?EIO=4&transport=websocket', headers = '') =>
  buildGetRequest(
    path,
    `Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n` +
      `Sec-WebSocket-Key: ${'A'.repeat(22)}==\r\n${headers}`,
  );

/** Builds a WebSocket frame with a zero mask and a payload under 126 bytes. Opcode 1 is text and 9 is ping. */
export const buildFrame = (text, opcode = 1) =>
  Buffer.concat([Buffer.from([0x80 | opcode, 0x80 | text.length, 0, 0, 0, 0]), Buffer.from(text)]);

/**
 * Returns a function that opens raw TCP connections to the test's server; they are closed after each test. A
 * connection reads nothing until `collect()` is called, and then accumulates data in `text`.
 */
export function useRawConnections() {
  const opened = [];
  afterEach(() => opened.splice(0).forEach((socket) => socket.destroy()));
  return async (port, sent = '') => {
    const socket = connect({ port: Number(port), host: '127.0.0.1', allowHalfOpen: true });
    opened.push(socket.on('error', () => undefined));
    await once(socket, 'connect');
    socket.write(sent);
    const collect = () => socket.on('data', (bytes) => (socket.text += bytes.toString('latin1')));
    return Object.assign(socket, { text: '', collect });
  };
}
