import type { ErrorResponse, ErrorCode } from '@evr/protocol';

/** An expected request failure. `message` is sent to the client, so it must contain no secret. */
export class ApiError extends Error {
  readonly code: ErrorCode;
  /** Seconds to wait before retrying. */
  readonly retryAfter?: number;
  readonly text?: ErrorResponse['error']['text'];

  constructor(code: ErrorCode, message: string, retryAfter?: number, text?: ErrorResponse['error']['text']) {
    super(message);
    this.code = code;
    this.retryAfter = retryAfter;
    this.text = text;
  }

  get responseBody(): ErrorResponse {
    const { code, message, retryAfter, text } = this;
    return {
      error: { code, message, ...(retryAfter !== undefined && { retryAfter }), ...(text && { text }) },
    };
  }
}
