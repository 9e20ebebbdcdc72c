import { EventEmitter } from 'node:events';
import type { Notice } from '@evr/protocol';

/** Invalidation messages by topic. Delivery between nodes is best-effort. */
export interface Topics {
  /** Another node stored `version`. `move` is included if it is public. */
  match: [id: string, version: number, move?: object];
  presence: [place: string];
  chat: [matchId: string, lineSeq: number];
  lobby: [];
  /** The response of `GET /site` has changed. */
  site: [];
  notice: [userId: string, notice: Notice];
  /** A user's name, status or sessions have changed. */
  user: [userId: string];
  /** Messages may have been lost, so subscribers must re-read the database. */
  gap: [];
}

/** Topics delivered only to nodes subscribed to the match whose id is the first argument. */
export const MATCH_TOPICS: readonly (keyof Topics)[] = ['match', 'presence', 'chat'];

/** Transport for messages between nodes. */
export interface Relay {
  publish(topic: keyof Topics, args: unknown[]): void;
  /** Resolves when the match's channel is subscribed. On timeout it also resolves, and a `gap` message follows. */
  subscribe(matchId: string): Promise<void>;
  unsubscribe(matchId: string): void;
}

/** Publish/subscribe within this node, and to other nodes through `relay`. */
export class Bus {
  private readonly local = new EventEmitter().setMaxListeners(0);
  relay: Relay | undefined;

  on<Topic extends keyof Topics>(topic: Topic, listener: (...args: Topics[Topic]) => void): void {
    this.local.on(topic, listener as (...args: unknown[]) => void);
  }

  publishLocal<Topic extends keyof Topics>(topic: Topic, ...args: Topics[Topic]): void {
    this.local.emit(topic, ...args);
  }

  publishRemote<Topic extends keyof Topics>(topic: Topic, ...args: Topics[Topic]): void {
    this.relay?.publish(topic, args);
  }

  publish<Topic extends keyof Topics>(topic: Topic, ...args: Topics[Topic]): void {
    this.publishLocal(topic, ...args);
    this.publishRemote(topic, ...args);
  }
}
