import type { OperationInput, OperationKey, OperationResponse } from '@evr/protocol';
import { toSiteUrl } from '../base/browser/urls.ts';
import { ApiError, getRetryDelayMs, isErrorResponse, isTransientError, toApiError } from './errors.ts';
import { getIdempotencyKey, releaseIdempotencyKey } from './idempotency.ts';

const TIMEOUT_MS = 15_000;
const MAX_WRITE_RETRIES = 3;
/** A write is not retried later than this after its first attempt, because the user is waiting for it. */
const WRITE_RETRY_WINDOW_MS = 12_000;

export interface RequestOptions {
  token?: string | undefined;
  timeoutMs?: number;
}

/** The input and the options of an operation. The input may be omitted if none of its fields is required. */
export type OperationArguments<Key extends OperationKey, Options> =
  object extends OperationInput<Key>
    ? [input?: OperationInput<Key>, options?: Options]
    : [input: OperationInput<Key>, options?: Options];

interface UntypedInput {
  params?: Record<string, string>;
  query?: Record<string, unknown>;
  body?: unknown;
}

function buildUrl(path: string, { params = {}, query = {} }: UntypedInput): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) if (value !== undefined) search.set(name, String(value));
  const pathname = path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  return toSiteUrl(`api${pathname}${String(search) && `?${search}`}`);
}

async function fetchJson(url: string, init: RequestInit): Promise<unknown> {
  let response: Response;
  let json: unknown;
  try {
    response = await fetch(url, init);
    json = await response.json();
  } catch {
    // No response, or HTML from a proxy or a captive portal.
    throw new ApiError('offline');
  }
  if (response.ok) return json;
  throw isErrorResponse(json) ? toApiError(json) : new ApiError('unavailable');
}

/**
 * Sends a request with `options.token`. Rejects with an `ApiError`. A write is retried after a transient error, under
 * one idempotency key. Reads are retried by the query cache.
 */
export async function sendRequest<Key extends OperationKey>(
  operation: Key,
  ...[input, options]: OperationArguments<Key, RequestOptions>
): Promise<OperationResponse<Key>> {
  const { token, timeoutMs = TIMEOUT_MS } = options ?? {};
  const [method = '', path = ''] = operation.split(' ');
  const fields = (input ?? {}) as UntypedInput;
  const url = buildUrl(path, fields);
  const body = method === 'GET' ? undefined : JSON.stringify(fields.body ?? {});
  const key = body && getIdempotencyKey(url, `${method} ${token} ${body}`);
  const headers = {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(key && { 'Content-Type': 'application/json', 'Idempotency-Key': key }),
  };
  const deadline = Date.now() + WRITE_RETRY_WINDOW_MS;
  for (let retryCount = 0; ; retryCount++) {
    try {
      const response = await fetchJson(url, {
        method,
        headers,
        body,
        signal: AbortSignal.timeout(timeoutMs),
      });
      if (key) releaseIdempotencyKey(url, key);
      return response as OperationResponse<Key>;
    } catch (error) {
      if (key && !isTransientError(error)) releaseIdempotencyKey(url, key);
      const delayMs = getRetryDelayMs(retryCount, error);
      const canRetry = key && retryCount < MAX_WRITE_RETRIES && Date.now() + delayMs < deadline;
      if (!canRetry || !isTransientError(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, delayMs));
    }
  }
}
