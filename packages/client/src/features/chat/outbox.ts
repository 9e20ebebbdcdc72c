/** Queue of the user's unsent chat lines. They are sent one at a time, in order, and none is dropped. */
import { generateSeed } from '@evr/game';
import type { ChatLine, SayRequest } from '@evr/protocol';
import { createStore } from '../../base/browser/store.ts';

export interface OutgoingMessage {
  /** The stored line's id ends in `key`, which the server uses to deduplicate retries. */
  readonly request: SayRequest & { key: string };
  /** Set when sending failed. The line stays until `retry` or `remove` is called. */
  readonly failure?: { cause: unknown };
}

/** Replaces control characters and line breaks with spaces, and removes bidirectional overrides. */
export const toSingleLine = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')
    .replace(/[\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, '')
    .trim();

export class Outbox {
  private readonly post: (request: SayRequest) => Promise<unknown>;
  readonly lines = createStore<readonly OutgoingMessage[]>([]);
  /** The key of the line whose request is in flight. */
  private inFlightKey: string | undefined;

  constructor(post: (request: SayRequest) => Promise<unknown>) {
    this.post = post;
  }

  add(message: SayRequest): void {
    const lines = this.lines.get();
    // Ignore a phrase that is already queued, as after a double click.
    if (message.phrase && lines.some(({ request }) => request.phrase === message.phrase)) return;
    this.set([...lines, { request: { ...message, key: generateSeed().slice(0, 16) } }]);
  }

  retry(key: string): void {
    this.set(this.lines.get().map((line) => (line.request.key === key ? { request: line.request } : line)));
  }

  remove(key: string): void {
    this.set(this.lines.get().filter(({ request }) => request.key !== key));
  }

  /** Removes queued lines that appear in `received`: they were stored even if the response was lost. */
  confirm(received: readonly ChatLine[]): void {
    for (const line of this.lines.get()) if (isDelivered(line, received)) this.remove(line.request.key);
  }

  private set(lines: readonly OutgoingMessage[]): void {
    this.lines.set(lines);
    if (lines.some(({ request, failure }) => request.key === this.inFlightKey && !failure)) return;
    const next = lines.find(({ failure }) => !failure)?.request;
    this.inFlightKey = next?.key;
    if (next) void this.send(next);
  }

  private async send(request: OutgoingMessage['request']): Promise<void> {
    try {
      await this.post(request);
      this.remove(request.key);
    } catch (cause) {
      this.set(
        this.lines.get().map((line) => (line.request === request ? { request, failure: { cause } } : line)),
      );
    }
  }
}

export const isDelivered = ({ request }: OutgoingMessage, received: readonly ChatLine[]): boolean =>
  received.some(({ id }) => id.endsWith(request.key));
