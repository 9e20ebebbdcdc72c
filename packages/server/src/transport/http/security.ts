import type { IncomingMessage } from 'node:http';
import helmet from 'helmet';
import type Koa from 'koa';

const SELF = ["'self'"];
const NONE = ["'none'"];

/**
 * A worker's Content-Security-Policy comes from its own script's response. The master bot's worker needs WebAssembly.
 */
const WORKER_SCRIPT = /\/assets\/[\w-]*worker-[\w-]+\.js$/;
const getScriptSources = ({ url = '' }: IncomingMessage): string =>
  WORKER_SCRIPT.test(url.split('?')[0] ?? '') ? "'self' 'wasm-unsafe-eval'" : "'self'";

/** Sets Helmet's headers, with a Content-Security-Policy that forbids inline and cross-origin resources. */
export function createSecurityHeadersMiddleware(publicOrigin: string | undefined): Koa.Middleware {
  const secure = publicOrigin?.startsWith('https:') ?? false;
  const setHeaders = helmet({
    // No upgrade-insecure-requests, because a site on a LAN is served over plain HTTP.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: NONE,
        scriptSrc: [getScriptSources],
        styleSrc: SELF,
        imgSrc: [...SELF, 'data:'],
        fontSrc: SELF,
        connectSrc: SELF,
        workerSrc: SELF,
        manifestSrc: SELF,
        baseUri: SELF,
        formAction: SELF,
        frameAncestors: NONE,
      },
    },
    strictTransportSecurity: secure && { includeSubDomains: false },
    // Browsers log an error for these two on a plain HTTP origin.
    crossOriginOpenerPolicy: secure,
    originAgentCluster: secure,
    // Chat apps embed the preview image cross-origin.
    crossOriginResourcePolicy: false,
    xFrameOptions: { action: 'deny' },
  });
  return (ctx, next) => {
    setHeaders(ctx.req, ctx.res, () => undefined);
    return next();
  };
}
