import type { IncomingMessage } from 'node:http';
import { MAX_BODY_BYTES } from '@evr/protocol';
import readRaw, { type RawBodyError } from 'raw-body';
import { ApiError } from '../../platform/api-error.ts';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Returns an upper bound on the bytes that `readBody` will hold. */
export const getMaxBodyBytes = ({ headers }: IncomingMessage): number =>
  headers['transfer-encoding']
    ? MAX_BODY_BYTES
    : Math.min(Number(headers['content-length'] ?? 0), MAX_BODY_BYTES);

/** Parses a request's body as JSON regardless of its Content-Type, so that a plain `curl -d` works. */
export async function readBody(request: IncomingMessage): Promise<unknown> {
  let bytes: Buffer;
  try {
    bytes = await readRaw(request, { limit: MAX_BODY_BYTES, length: request.headers['content-length'] });
  } catch (error) {
    // Discards the rest of the body, so that the client can finish sending and read the response.
    request.resume();
    if ((error as RawBodyError).status === 413) throw new ApiError('tooLarge', 'A body may have 64 KB.');
    throw new ApiError('malformed', 'The body was cut off.');
  }
  try {
    const text = utf8.decode(bytes);
    return text.trim() === '' ? {} : JSON.parse(text);
  } catch {
    throw new ApiError('malformed', 'The body is not JSON in UTF-8.');
  }
}
