import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import escapeHtml from 'escape-html';
import type Koa from 'koa';
import { getPublicSiteInfo } from '../../platform/config.ts';
import { sendError } from '../http/send-error.ts';
import { createStaticFileHandler } from './files.ts';
import { createManifestHandler } from './manifest.ts';
import {
  PICTURE_PATH,
  getPreview,
  renderPreviewTags,
  servePicture,
  type PreviewDependencies,
} from './preview.ts';

/** Serves the built client: its static files, and `index.html` for every other page path. */
export function createPagesMiddleware(site: PreviewDependencies): Koa.Middleware {
  const { config, addressResolver, limits, reporter } = site;
  const directory = path.join(config.distDir, 'client');
  const indexFile = path.join(directory, 'index.html');
  // In development, Vite serves the client.
  if (!existsSync(indexFile)) return (_ctx, next) => next();

  const { basePath, siteName } = config;
  const page = readFileSync(indexFile, 'utf8')
    .replace('<base href="/"', () => `<base href="${escapeHtml(basePath)}"`)
    .replace(/(?<=<title>)[^<]*/, (game) => (siteName ? escapeHtml(siteName) : game));
  const serveManifest = siteName ? createManifestHandler(directory, siteName) : undefined;
  const serveFile = createStaticFileHandler(directory);

  return async (ctx, next) => {
    try {
      await limits.consumePoints('files', addressResolver.getAddress(ctx.req));
    } catch (error) {
      return sendError(ctx, reporter.toApiError('http', error));
    }
    if (ctx.method !== 'GET' && ctx.method !== 'HEAD') return next();
    if (serveManifest?.(ctx)) return;
    if (ctx.path !== '/index.html' && serveFile(ctx)) return;
    if (/^\/(assets|\.well-known)(\/|$)|^\/(?!index\.html)[^/]*\.\w+$/.test(ctx.path)) return next();

    const picturePagePath = PICTURE_PATH.exec(ctx.path)?.[1];
    if (picturePagePath) return servePicture(site, ctx, picturePagePath);

    const preview = await getPreview(site, ctx, ctx.path);
    ctx.type = 'html';
    ctx.set('Cache-Control', 'no-cache');
    ctx.body = page.replace('<!-- link preview -->', () =>
      renderPreviewTags(
        preview,
        ctx.path,
        addressResolver.getOrigin(ctx.req) + basePath,
        getPublicSiteInfo(config),
      ),
    );
  };
}
