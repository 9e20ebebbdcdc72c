/** Applies an operation's `cookie` rule to its response. */
import type { User } from '@evr/protocol';
import type Koa from 'koa';
import type { Platform } from '../../platform/platform.ts';
import type { CookieSession, SessionCookie } from '../../platform/users/session-cookie.ts';

export const readCookieSession = (
  sessionCookie: SessionCookie,
  ctx: Koa.Context,
): Promise<CookieSession | undefined> => sessionCookie.readSession((name) => ctx.cookies.get(name));

/** Returns the `Set-Cookie` header for the successful `response`, or undefined to leave the cookie unchanged. */
export async function getCookieHeader(
  { sessionCookie, addressResolver }: Pick<Platform, 'sessionCookie' | 'addressResolver'>,
  ctx: Koa.Context,
  rule: 'set' | 'clear',
  requestToken: string,
  response: unknown,
): Promise<string | undefined> {
  // A form on another site must not replace the browser's user.
  if (!addressResolver.isSameOrigin(ctx.req)) return undefined;
  const isSecure = addressResolver.getOrigin(ctx.req).startsWith('https:');
  if (rule === 'set') {
    const { token = requestToken, user } = response as { token?: string; user: User };
    return sessionCookie.formatHeader({ token, userId: user.id }, isSecure);
  }
  // Ending another stored session of the same browser leaves the cookie's session alone.
  const current = await readCookieSession(sessionCookie, ctx);
  return current && current.token !== requestToken ? undefined : sessionCookie.formatHeader(null, isSecure);
}
