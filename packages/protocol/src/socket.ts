/** The socket.io messages. The token goes in the handshake's `auth.token`, and the transport is `websocket`. */
import type { GameEvent } from '@evr/game';
import { z } from 'zod';
import { sayRequestSchema, type ChatLine, type SayRequest } from './chat.ts';
import type { ErrorResponse } from './errors.ts';
import type { LobbyChange } from './lobby-changes.ts';
import {
  idSchema,
  moveRequestSchema,
  type ClockReading,
  type Match,
  type MatchFacts,
  type MatchSummary,
  type MoveRequest,
  type Presence,
} from './matches.ts';
import type { ListedSearch } from './pairing.ts';
import type { Notice } from './notices.ts';
import type { FeedCursor, TournamentChange, TournamentFeedReply } from './tournament-feed.ts';

export const watchMessageSchema = z.object({ match: idSchema });
export const moveMessageSchema = moveRequestSchema.extend({ match: idSchema });
export const sayMessageSchema = sayRequestSchema.safeExtend({ match: idSchema });
export const lobbyMessageSchema = z.object({ follow: z.boolean() });
export const onlineMessageSchema = z.object({ follow: z.boolean() });

/** One step of a match. Versions are consecutive; after a gap, send `watch` again. */
export interface Update {
  match: string;
  version: number;
  events: GameEvent[];
  /** In a match with a clock. */
  clock?: ClockReading;
  /** Sent only when something outside the game has changed, such as the result or a rematch offer. */
  facts?: MatchFacts;
}

/** The newest public matches. */
export interface Lobby {
  searches: ListedSearch[];
  open: MatchSummary[];
  running: MatchSummary[];
}

export interface Watching {
  match: Match;
  presence: Presence;
  chat: ChatLine[];
}

export type Reply<T> = (response: T | ErrorResponse) => void;

export interface ClientMessages {
  /** Subscribes to one match, replacing any previous subscription. */
  watch(message: { match: string }, reply: Reply<Watching>): void;
  unwatch(message: object, reply: Reply<object>): void;
  /** Acknowledged once the move is stored. Its `update` arrives first. */
  move(message: MoveRequest & { match: string }, reply: Reply<{ version: number }>): void;
  say(message: SayRequest & { match: string }, reply: Reply<ChatLine>): void;
  /** Subscribes to one tournament's `tournamentChange` messages, replacing any previous subscription. */
  watchTournament(
    message: { tournament: string; cursor?: FeedCursor },
    reply: Reply<TournamentFeedReply>,
  ): void;
  unwatchTournament(message: { tournament: string }, reply: Reply<object>): void;
  /** Reports whether the page is visible. While it is, no push or webhook is sent. */
  looking(message: { on: boolean }, reply: Reply<object>): void;
  /** Replies with the lobby. With `follow`, `lobbyChange` messages then keep it current. */
  lobby(message: { follow: boolean }, reply: Reply<Lobby>): void;
  /** Starts or stops `onlineChange` messages. */
  online(message: { follow: boolean }, reply: Reply<object>): void;
}

export interface ServerMessages {
  update(update: Update): void;
  /** A whole match that replaces what the client had: when it starts, or when a seat's name changes. */
  match(match: Match): void;
  presence(presence: Presence): void;
  tournamentChange(change: TournamentChange): void;
  /** A line may be delivered twice. Deduplicate by `id`. */
  chat(line: ChatLine): void;
  lobbyChange(change: LobbyChange): void;
  /** Replaces the lobby's `searches`. */
  lobbySearches(searches: ListedSearch[]): void;
  /** Somebody has come, gone, or started or ended a live match: refetch `/api/online`. */
  onlineChange(): void;
  notice(notice: Notice): void;
}
