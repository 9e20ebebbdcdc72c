import type { ErrorResponse, ErrorCode } from '@evr/protocol';
import type { Translate } from '../base/i18n/useT.ts';

/** An error response from the server, or the code `offline` if no response arrived. */
export class ApiError extends Error {
  readonly code: ErrorCode | 'offline';
  /** Seconds. */
  readonly retryAfter?: number;
  readonly text?: ErrorResponse['error']['text'];

  constructor(
    code: ErrorCode | 'offline',
    message: string = code,
    retryAfter?: number,
    text?: ErrorResponse['error']['text'],
  ) {
    super(message);
    this.code = code;
    this.retryAfter = retryAfter;
    this.text = text;
  }
}

export const isErrorResponse = (response: unknown): response is ErrorResponse =>
  typeof response === 'object' && response !== null && 'error' in response;

export const toApiError = ({ error }: ErrorResponse): ApiError =>
  new ApiError(error.code, error.message, error.retryAfter, error.text);

export const getErrorCode = (error: unknown): ApiError['code'] =>
  error instanceof ApiError ? error.code : 'internal';

/** True if a retry of the same request may succeed. */
export const isTransientError = (error: unknown): boolean =>
  ['offline', 'unavailable', 'tooFast'].includes(getErrorCode(error));

const MAX_BACKOFF_MS = 5_000;

/** Exponential backoff from 400 ms, or the server's `retryAfter` if that is longer. */
export const getRetryDelayMs = (retryCount: number, error: unknown): number =>
  Math.max(
    Math.min(400 * 2 ** retryCount, MAX_BACKOFF_MS),
    error instanceof ApiError ? (error.retryAfter ?? 0) * 1000 : 0,
  );

/** Rounds `seconds` up, so that a retry after the displayed delay succeeds. */
function formatRetryDelay(t: Translate, seconds: number): string {
  if (seconds < 90) return t('error.wait.seconds', { count: Math.ceil(seconds) });
  if (seconds < 90 * 60) return t('error.wait.minutes', { count: Math.ceil(seconds / 60) });
  return t('error.wait.hours', { count: Math.ceil(seconds / 3600) });
}

/** An error whose message is already translated for the user. */
class TranslatedError extends Error {}

/** Returns a `catch` handler that replaces the generic message of the error codes in `texts`. */
export const overrideErrorTexts =
  (texts: Partial<Record<ErrorCode, string>>) =>
  (error: unknown): never => {
    const text = error instanceof ApiError && !error.text && error.code !== 'offline' && texts[error.code];
    throw text ? new TranslatedError(text) : error;
  };

export function formatError(t: Translate, error: unknown): string {
  if (error instanceof TranslatedError) return error.message;
  const { text, retryAfter } = error instanceof ApiError ? error : new ApiError('internal');
  if (text) return t(`error.text.${text.fault}`, text);
  if (getErrorCode(error) === 'tooFast' && retryAfter)
    return t('error.tooFast.wait', { wait: formatRetryDelay(t, retryAfter) });
  return t(`error.${getErrorCode(error)}`);
}
