import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis, ReplyError, type RedisOptions } from 'ioredis';
import type { Reporter } from '../ops/reporter.ts';
import { MATCH_TOPICS, type Bus, type Relay, type Topics } from './bus.ts';

const RECONNECT_MS = 500;
/** Timeout for a rate-limit command. */
const COMMAND_TIMEOUT_MS = 500;
const CHECK_INTERVAL_MS = 1_000;
/** A connection with a reply outstanding for this long is closed and reopened. */
const SOCKET_TIMEOUT_MS = 5_000;

export interface RedisLink {
  /** Client for rate-limit counters. Its commands fail immediately while Redis is unreachable. */
  readonly client: Redis;
  /** Whether the subscriber connection is receiving messages. */
  readonly listening: boolean;
  close(): void;
}

/** Sets the SNI `servername`, which hosted Redis services route by and ioredis omits. */
export function getTlsOptions(url: string): Pick<RedisOptions, 'tls'> {
  const { protocol, hostname } = new URL(url);
  const isName = !hostname.startsWith('[') && !isIP(hostname);
  return protocol === 'rediss:' && isName ? { tls: { servername: hostname } } : {};
}

/** Connects this node's bus to other nodes. Messages are dropped, not queued, while Redis is unreachable. */
export function connectRedis(url: string, nodeId: string, bus: Bus, reporter: Reporter): RedisLink {
  const client = new Redis(url, {
    ...getTlsOptions(url),
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResubscribe: false,
    // Batches the messages of one group commit into one socket write.
    enableAutoPipelining: true,
    commandTimeout: COMMAND_TIMEOUT_MS,
    socketTimeout: SOCKET_TIMEOUT_MS,
    retryStrategy: () => RECONNECT_MS,
  });
  const subscriber = client.duplicate({ commandTimeout: undefined, enableAutoPipelining: false });
  // Pub/sub channels ignore the database number, so the name includes it to isolate sites that share a Redis.
  const channel = `evr:${client.options.db ?? 0}:bus`;
  const getMatchChannel = (matchId: string): string => `${channel}:${matchId}`;
  const ownMessagePrefix = `[${JSON.stringify(nodeId)},`;
  const matchChannels = new Set<string>();
  let listening = false;
  let hasDroppedMessages = false;
  let closed = false;

  function reportError(error: unknown): void {
    if (!closed) reporter.reportError('redis', error);
  }

  const publish: Relay['publish'] = (topic, args) => {
    if (client.status !== 'ready') return void (hasDroppedMessages = true);
    const to = MATCH_TOPICS.includes(topic) ? getMatchChannel(String(args[0])) : channel;
    client.publish(to, JSON.stringify([nodeId, topic, args])).catch((error: unknown) => {
      // A timed-out publish may still be delivered, and a `gap` would add load to every node, so only `ReplyError`
      // counts.
      if (error instanceof ReplyError) hasDroppedMessages = true;
      reportError(error);
    });
  };

  /** Publishes `gap` after dropped messages, because other nodes cannot detect the loss. */
  function publishGapIfDropped(): void {
    if (!hasDroppedMessages) return;
    hasDroppedMessages = false;
    publish('gap', []);
  }

  /** Resubscribing is idempotent, and doubles as a liveness check of an idle connection. */
  async function subscribe(): Promise<void> {
    if (subscriber.status !== 'ready') return;
    try {
      await subscriber.subscribe(channel, ...(listening ? [] : matchChannels));
      if (listening) return;
      listening = true;
      bus.publishLocal('gap');
    } catch (error) {
      listening = false;
      reportError(error);
    }
  }

  async function subscribeToMatch(matchId: string): Promise<void> {
    matchChannels.add(getMatchChannel(matchId));
    // `subscribe` includes this channel after Redis reconnects.
    if (subscriber.status !== 'ready') return;
    const confirmed = subscriber.subscribe(getMatchChannel(matchId)).then(
      () => true,
      () => false,
    );
    if (!listening) return;
    if (!(await Promise.race([confirmed, sleep(COMMAND_TIMEOUT_MS, false, { ref: false })])))
      listening = false;
  }

  function unsubscribeFromMatch(matchId: string): void {
    matchChannels.delete(getMatchChannel(matchId));
    if (subscriber.status === 'ready') subscriber.unsubscribe(getMatchChannel(matchId)).catch(reportError);
  }

  client
    .on('error', reportError)
    .on('close', () => (hasDroppedMessages = true))
    .on('ready', publishGapIfDropped);
  subscriber
    .on('error', reportError)
    .on('close', () => (listening = false))
    .on('ready', () => void subscribe())
    .on('message', (_channel: string, text: string) => {
      if (text.startsWith(ownMessagePrefix)) return;
      void reporter.runAndReport('bus', () => {
        const [, topic, args] = JSON.parse(text) as [string, keyof Topics, Topics[keyof Topics]];
        bus.publishLocal(topic, ...args);
      });
    });
  const checks = setInterval(() => {
    publishGapIfDropped();
    void subscribe();
  }, CHECK_INTERVAL_MS);
  bus.relay = { publish, subscribe: subscribeToMatch, unsubscribe: unsubscribeFromMatch };

  return {
    client,
    get listening() {
      return listening;
    },
    close() {
      closed = true;
      clearInterval(checks);
      client.disconnect();
      subscriber.disconnect();
    },
  };
}
