import type { ChatLine, History, Match, MoveRequest, Presence, Update, Watching } from '@evr/protocol';

export interface ConnectionListeners {
  /** Called on connection and after the page resumes, when the known state may be stale. */
  onOpen: () => void;
  onClose: () => void;
  onUpdate: (update: Update) => void;
  onMatch: (match: Match) => void;
  onPresence: (presence: Presence) => void;
  onChat: (line: ChatLine) => void;
}

/** The connection to one match on the server. Its requests reject with an `ApiError`. */
export interface MatchConnection {
  /** Registers `listeners`, and returns a function that removes them. */
  listen: (listeners: ConnectionListeners) => () => void;
  watch: () => Promise<Watching>;
  fetchHistory: () => Promise<History>;
  fetchChat: () => Promise<readonly ChatLine[]>;
  sendMove: (request: MoveRequest) => Promise<{ version: number }>;
}
