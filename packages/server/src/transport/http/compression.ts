import { pipeline, Readable } from 'node:stream';
import { promisify } from 'node:util';
import { createGzip, gzip } from 'node:zlib';
import type Koa from 'koa';

/** A shorter body fits one packet anyway. */
const MIN_LENGTH = 1024;
const OPTIONS = { level: 5 };
const gzipAsync = promisify(gzip);

/**
 * Compresses JSON and HTML on the thread pool. Browsers accept only gzip on plain HTTP. Unlike with koa-compress, a
 * complete body stays a buffer, so that it keeps its `Content-Length` and counts against the quota of unread bytes.
 */
export const compressResponses: Koa.Middleware = async (ctx, next) => {
  await next();
  const body: unknown = ctx.body;
  if (!body || body instanceof Uint8Array || !ctx.response.is('json', 'html')) return;
  const content = body instanceof Readable || typeof body === 'string' ? body : JSON.stringify(body);
  ctx.body = content;
  if (typeof content === 'string' && content.length < MIN_LENGTH) return;
  ctx.vary('Accept-Encoding');
  if (ctx.acceptsEncodings('gzip', 'identity') !== 'gzip') return;
  ctx.set('Content-Encoding', 'gzip');
  // `pipeline` destroys the last stream on an error, and Koa reports that.
  ctx.body =
    typeof content === 'string'
      ? await gzipAsync(content, OPTIONS)
      : pipeline(content, createGzip(OPTIONS), () => undefined);
};
