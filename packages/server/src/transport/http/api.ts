import { Readable } from 'node:stream';
import { idempotencyKeySchema, idSchema, type Access, type User } from '@evr/protocol';
import Router, { type RouterContext } from '@koa/router';
import type Koa from 'koa';
import { z } from 'zod';
import type { Deadline } from '../../platform/limits/deadline.ts';
import { parseInput } from '../../platform/limits/parse-input.ts';
import { createTooManyRequestsError, type Rate } from '../../platform/limits/limits.ts';
import { ApiError } from '../../platform/api-error.ts';
import { assertAccount } from '../../platform/users/user-rows.ts';
import { createUnauthorizedError, hashToken } from '../../platform/users/user-service.ts';
import { UNKEYED_HELPERS, type OnceHelpers } from '../../platform/idempotency.ts';
import type { Platform } from '../../platform/platform.ts';
import { getMaxBodyBytes, readBody } from './body.ts';
import { getCookieHeader, readCookieSession } from './cookie.ts';
import { sendError } from './send-error.ts';
import type { Route } from '../../platform/route.ts';
import type { CallKey } from '../../platform/limits/budgets.ts';

type Dependencies = Pick<
  Platform,
  | 'config'
  | 'users'
  | 'limits'
  | 'budgets'
  | 'admissionController'
  | 'storage'
  | 'addressResolver'
  | 'presence'
  | 'reporter'
  | 'idempotency'
  | 'sessionCookie'
  | 'invitations'
>;

interface Caller {
  user: User | null;
  token?: string;
}

interface ReceivedRequest {
  address: string;
  sent: unknown;
  deadline: Deadline;
}

const STREAM_IDLE_TIMEOUT_MS = 30_000;
const noFields = z.object({});

const parseBearerToken = (header: string): string => /^Bearer +(\S+)$/i.exec(header)?.[1] ?? '';

function createDisconnectSignal({ res }: Koa.Context): AbortSignal {
  const controller = new AbortController();
  if (res.closed) controller.abort();
  else res.once('close', () => controller.abort());
  return controller.signal;
}

/** The HTTP transport: every route passes the same limits and checks, in the same order. */
export function createApiMiddleware(routes: readonly Route[], dependencies: Dependencies): Koa.Middleware {
  const { config, users, limits, admissionController, storage, addressResolver, presence, reporter } =
    dependencies;

  function getEffectiveAccess({ access, outsiders }: Route): Access {
    const isPublic = access === 'ignored' || access === 'anyone';
    return isPublic && config.inviteCode !== undefined && !outsiders ? 'user' : access;
  }

  async function authenticateCaller(header: string, definition: Route): Promise<Caller> {
    const access = getEffectiveAccess(definition);
    if (access === 'probe' || access === 'ignored' || (access === 'anyone' && !header)) return { user: null };
    const token = parseBearerToken(header);
    if (!token) throw createUnauthorizedError();
    const user = await users.authenticate(hashToken(token), definition.urgent ? storage.urgent : storage.db);
    if (access === 'account') assertAccount(user);
    if (access === 'moderator' && !user.moderator) throw new ApiError('forbidden', 'This is for moderators.');
    if (definition.peopleOnly && user.isBotAccount)
      throw new ApiError('forbidden', 'This is not for bot accounts.');
    return { user, token };
  }

  async function runHandler(
    definition: Route,
    ctx: RouterContext,
    { address, sent, deadline }: ReceivedRequest,
    onceHelpers: OnceHelpers<unknown>,
  ): Promise<unknown> {
    const { user, token } = await authenticateCaller(ctx.get('authorization'), definition).catch(
      (error: unknown): Caller => {
        // A GET that non-members may call also accepts an expired token.
        if (definition.outsiders && definition.method === 'get' && error instanceof ApiError)
          return { user: null };
        throw error;
      },
    );
    deadline.assertNotExpired();
    if (user) presence.renewLease(user.id, 'user');
    const { params } = ctx;
    if ('id' in params && !idSchema.safeParse(params.id).success)
      throw new ApiError('notFound', 'Nothing has that id.');
    const { rateLimit, visitors, outsiders, path } = definition;
    await dependencies.invitations.assertAdmitted(
      user,
      Boolean(visitors ?? outsiders),
      path.split('/')[1],
      params.id,
    );
    const body = parseInput(definition.body ?? noFields, sent);
    const query = definition.query && parseInput(definition.query, { ...ctx.query });
    if (rateLimit && rateLimit.by !== 'handler')
      await limits.consumePoints(rateLimit.name as Rate, (rateLimit.by === 'user' && user?.id) || address);
    if (definition.access !== 'probe') {
      const key = `${definition.method.toUpperCase()} ${path}` as CallKey;
      dependencies.budgets.chargeCall(key, { userId: user?.id, address }, body, definition.urgent);
    }
    return definition.handle({
      params,
      query,
      body,
      user,
      token,
      address,
      getSiteUrl: () => addressResolver.getOrigin(ctx.req) + config.basePath,
      getAbortSignal: () => createDisconnectSignal(ctx),
      readCookieSession: () => readCookieSession(dependencies.sessionCookie, ctx),
      deadline,
      ...onceHelpers,
    });
  }

  /** A stored response is returned before authentication, because the first attempt may have ended the session. */
  function runHandlerOnce(definition: Route, ctx: RouterContext, request: ReceivedRequest): Promise<unknown> {
    const { method, url, headers } = ctx;
    if (definition.method === 'get' || definition.idempotent || headers['idempotency-key'] === undefined)
      return runHandler(definition, ctx, request, UNKEYED_HELPERS);
    const idempotencyKey = parseInput(idempotencyKeySchema, headers['idempotency-key']);
    const body = parseInput(z.unknown(), request.sent);
    return dependencies.idempotency.runOnce(
      { idempotencyKey, authorization: ctx.get('authorization'), method, url, body },
      request.address,
      (onceHelpers) => runHandler(definition, ctx, request, onceHelpers),
    );
  }

  async function handleRequest(definition: Route, ctx: RouterContext): Promise<void> {
    const address = addressResolver.getAddress(ctx.req);
    const isProbe = definition.access === 'probe';
    if (!isProbe) await limits.consumePoints('requests', address);
    using releases = new DisposableStack();
    if (definition.method !== 'get' && !definition.urgent) {
      const release = limits.tryAcquireUnreadBytes(address, getMaxBodyBytes(ctx.req));
      if (!release) throw createTooManyRequestsError();
      releases.defer(release);
    }
    const sent = definition.method === 'get' ? {} : await readBody(ctx.req);
    async function runRequest(deadline: Deadline): Promise<{ response: unknown; cookie?: string }> {
      const response = await runHandlerOnce(definition, ctx, { address, sent, deadline });
      if (!definition.cookie) return { response };
      const token = parseBearerToken(ctx.get('authorization'));
      return {
        response,
        cookie: await getCookieHeader(dependencies, ctx, definition.cookie, token, response),
      };
    }
    const { response, cookie } = await (isProbe || definition.urgent
      ? admissionController.runImmediately(runRequest)
      : admissionController.runQueued(address, runRequest));
    if (cookie) ctx.set('Set-Cookie', cookie);
    if (response instanceof Readable) {
      ctx.type = 'json';
      // Closes the connection if the client stops reading, which destroys the stream.
      ctx.res.setTimeout(STREAM_IDLE_TIMEOUT_MS);
    }
    ctx.body = response;
    ctx.status = definition.status ?? 200;
  }

  const router = new Router({ prefix: '/api' });
  for (const definition of routes)
    router[definition.method](definition.path, (ctx) => handleRequest(definition, ctx));
  const dispatch = router.routes();

  return async (ctx, next) => {
    if (ctx.path !== '/api' && !ctx.path.startsWith('/api/')) return next();
    ctx.set('Cache-Control', 'no-store');
    try {
      await dispatch(ctx as RouterContext, async () => {
        await limits.consumePoints('requests', addressResolver.getAddress(ctx.req));
        throw new ApiError('notFound', 'There is no such route.');
      });
    } catch (error) {
      sendError(ctx, reporter.toApiError('http', error));
    }
  };
}
