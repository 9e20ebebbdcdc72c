import { readFileSync } from 'node:fs';
import path from 'node:path';
import type Koa from 'koa';

const FILE = 'manifest.webmanifest';

/** Returns a handler that serves the web app manifest with `name` in it, and returns false for other paths. */
export function createManifestHandler(directory: string, name: string): (ctx: Koa.Context) => boolean {
  const built = JSON.parse(readFileSync(path.join(directory, FILE), 'utf8')) as object;
  const body = JSON.stringify({ ...built, name, short_name: name });
  return (ctx) => {
    if (ctx.path !== `/${FILE}`) return false;
    ctx.type = path.extname(FILE);
    ctx.set('Cache-Control', 'no-cache');
    ctx.body = body;
    return true;
  };
}
