import { Agent, request } from 'node:http';
import type { ErrorResponse } from '@evr/protocol';
import { toAttemptResult, type AttemptResult } from './connection.ts';

const agent = new Agent({ keepAlive: true });

interface RequestOptions {
  token?: string;
  body?: object;
  method?: 'PUT';
  signal?: AbortSignal;
  /** Response timeout in milliseconds. */
  timeout?: number;
}

/**
 * Makes one attempt; by default a POST if `body` is set. Uses node:http because `fetch` costs more CPU than the server's response.
 */
export function attemptRequest<T extends object>(
  url: string,
  { token, body, ...options }: RequestOptions,
): Promise<AttemptResult<T>> {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  return new Promise<string>((resolve, reject) => {
    const sent = request(url, { method: body ? 'POST' : 'GET', headers, agent, ...options }, (response) => {
      let text = '';
      response.setEncoding('utf8').on('data', (chunk: string) => (text += chunk));
      response.on('end', () => resolve(text)).on('error', reject);
    });
    sent.on('error', reject).on('timeout', () => sent.destroy());
    sent.end(body && JSON.stringify(body));
  }).then(
    (text) => toAttemptResult(JSON.parse(text) as T | ErrorResponse),
    () => null,
  );
}
