import type { Readable } from 'node:stream';
import {
  CONTRACTS,
  type Api,
  type Contract,
  type OperationKey,
  type OperationParams,
  type OperationResponse,
  type ParsedInput,
  type User,
} from '@evr/protocol';
import type { OnceHelpers } from './idempotency.ts';
import type { Deadline } from './limits/deadline.ts';
import type { CookieSession } from './users/session-cookie.ts';

export interface Call<Params, Query, Body, Caller, Response = unknown> extends OnceHelpers<Response> {
  params: Params;
  query: Query;
  body: Body;
  user: Caller;
  token: Caller extends null ? undefined : string;
  /** The client's rate-limit key. */
  address: string;
  /** Returns the site's base URL as seen by the client, with a trailing slash. */
  getSiteUrl(): string;
  /** Returns a signal that aborts when the client disconnects. */
  getAbortSignal(): AbortSignal;
  /** Returns the session in the request's cookie. It must authorise nothing but restoring that session. */
  readCookieSession(): Promise<CookieSession | undefined>;
  deadline: Deadline;
}

/** A `Readable` is the response's JSON text. */
type Handler<Key extends OperationKey> = (
  call: Call<
    OperationParams<Key>,
    ParsedInput<Key, 'query'>,
    ParsedInput<Key, 'body'>,
    Api[Key]['access'] extends 'probe' | 'ignored' | 'anyone' ? User | null : User,
    OperationResponse<Key>
  >,
) => OperationResponse<Key> | Promise<OperationResponse<Key>> | Readable;

/** A contract with its handler. */
export interface Route extends Contract {
  method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  /** Relative to `/api`. */
  path: string;
  handle(call: Call<unknown, unknown, unknown, User | null>): unknown;
}

/** Binds `handle` to the operation `key`, whose contract is in the protocol package. */
export function defineRoute<Key extends OperationKey>(key: Key, handle: NoInfer<Handler<Key>>): Route {
  const [method = '', path] = key.split(' ');
  return { ...CONTRACTS[key], method: method.toLowerCase(), path, handle } as Route;
}
