/**
 * Serves the built client's files from memory. They total a few megabytes and all responses share the buffers, so a
 * slow or aborted download holds no file descriptor and no copy.
 */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import type Koa from 'koa';
import { markShared } from '../http/in-progress.ts';

/** The precompressed variants that the build writes, in order of preference. */
const ENCODINGS = [
  { name: 'br', suffix: '.br' },
  { name: 'gzip', suffix: '.gz' },
];

interface File {
  bytes: Buffer;
  etag: string;
}

function readFiles(directory: string): Map<string, File> {
  const files = new Map<string, File>();
  for (const name of readdirSync(directory, { recursive: true, encoding: 'utf8' })) {
    const url = `/${name.replaceAll(path.sep, '/')}`;
    const stats = statSync(path.join(directory, name));
    if (!stats.isFile() || url.includes('/.')) continue;
    const etag = `W/"${stats.size}-${stats.mtime.getTime()}"`;
    files.set(url, { bytes: readFileSync(path.join(directory, name)), etag });
  }
  return files;
}

/** Returns a handler that serves a file of `directory`, and returns false if the path matches none. */
export function createStaticFileHandler(directory: string): (ctx: Koa.Context) => boolean {
  const files = readFiles(directory);
  return (ctx) => {
    const encoding = ENCODINGS.find(
      ({ name, suffix }) => files.has(ctx.path + suffix) && ctx.acceptsEncodings(name),
    );
    const file = files.get(ctx.path + (encoding?.suffix ?? ''));
    if (!file) return false;
    ctx.status = 200;
    ctx.etag = file.etag;
    ctx.vary('Accept-Encoding');
    // Only the files under assets/ have their content's hash in their name.
    ctx.set(
      'Cache-Control',
      ctx.path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
    );
    if (ctx.fresh) {
      ctx.status = 304;
      return true;
    }
    if (encoding) ctx.set('Content-Encoding', encoding.name);
    ctx.type = path.extname(ctx.path);
    ctx.body = file.bytes;
    markShared(ctx.res);
    return true;
  };
}
