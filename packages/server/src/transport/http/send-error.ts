import { ERROR_STATUS } from '@evr/protocol';
import type Koa from 'koa';
import type { ApiError } from '../../platform/api-error.ts';

/** Sets the response's status, body and headers from `error`. */
export function sendError(ctx: Koa.Context, error: ApiError): void {
  ctx.status = ERROR_STATUS[error.code];
  ctx.body = error.responseBody;
  ctx.set('Cache-Control', 'no-store');
  if (error.retryAfter) ctx.set('Retry-After', String(error.retryAfter));
  if (ctx.status === 401) ctx.set('WWW-Authenticate', 'Bearer');
}
