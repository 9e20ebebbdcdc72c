import { randomBytes } from 'node:crypto';
import http, { type IncomingHttpHeaders, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import https from 'node:https';
import { TLSSocket } from 'node:tls';

const TIMEOUT_MS = 10_000;

export interface ProbeResponse {
  status: number;
  headers: IncomingHttpHeaders;
  /** The certificate's validity period, for HTTPS. */
  certificate?: { from: number; to: number };
}

/** Sends a GET and reads only the status and headers. `fetch` exposes neither certificates nor upgrades. */
export function probeUrl(url: string, headers: OutgoingHttpHeaders): Promise<ProbeResponse> {
  return new Promise((resolve, reject) => {
    function handleResponse({ statusCode = 0, headers, socket }: IncomingMessage): void {
      const peer = socket instanceof TLSSocket ? socket.getPeerCertificate() : undefined;
      const certificate = peer && { from: Date.parse(peer.valid_from), to: Date.parse(peer.valid_to) };
      resolve({ status: statusCode, headers, certificate });
      socket.destroy();
    }
    const request = (url.startsWith('https:') ? https : http)
      .get(url, { headers, agent: false, timeout: TIMEOUT_MS }, handleResponse)
      .on('upgrade', handleResponse)
      .on('error', reject)
      .on('timeout', () => request.destroy(new Error(`no response in ${TIMEOUT_MS / 1000} s`)));
  });
}

/** Opens the game's WebSocket with the given `origin` header. The status is 101 on success. */
export const probeSocket = (base: string, origin: string): Promise<ProbeResponse> =>
  probeUrl(`${base}socket.io/?EIO=4&transport=websocket`, {
    origin,
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': '13',
    'sec-websocket-key': randomBytes(16).toString('base64'),
  });
