import type { BySide, GameEvent, Move, Side, View, Viewer } from '@evr/game';
import type { Ending } from '@evr/protocol';
import type { ReactNode } from 'react';

export interface TablePlayer {
  name: string;
  /** URL of the player's profile. It opens in a new tab, so that an accidental tap does not leave the match. */
  profile?: string;
  /** Labels the player as a bot, and delays its moves by `BOT_MOVE_DELAY_MS`. */
  bot?: boolean;
  /** Rendered before the name. */
  portrait?: ReactNode;
  /** Clock, presence or rating. */
  extra?: ReactNode;
}

export interface TableProps {
  viewer: Viewer;
  /** The latest view of the match. */
  view: View;
  /**
   * The events that led to `view`, oldest first. Appended events are animated, and any other change jumps to `view`.
   */
  events: readonly GameEvent[];
  /** When this value changes, the table jumps to `view` even if `events` were appended. */
  cut?: number;
  /** If undefined, the table is read-only. If the returned promise rejects, the prompt reopens. */
  onMove?: (move: Move) => unknown;
  players: BySide<TablePlayer>;
  /** The side at the bottom. Defaults to the viewer's side, or to the Rebels for a spectator. */
  bottom?: Side;
  /** Filters the legal moves that are offered. */
  allowMove?: (move: Move) => boolean;
  /** Whether the player's setting may make a move that is the only legal one. */
  allowsForcedMoves?: boolean;
  /** Whether to show the one-time tips. */
  showsTips?: boolean;
  /**
   * If set, the table first replays the events that the player has not seen. With `isSlow`, it also does so on a
   * device that has never shown the match, and events wait while the page is hidden.
   */
  catchUp?: { matchId: string; isSlow: boolean };
  /** Additional buttons for the top bar. */
  toolbar?: ReactNode;
  banner?: ReactNode;
  /** Shown beside the log, on a wide screen only. */
  sidebar?: ReactNode;
  /** Additional content of the result screen. */
  ending?: ReactNode;
  /** Who ended the match early and why, for the result and the log. */
  endedBy?: Ending;
  /** The reason why play is suspended in mid-round. It replaces the turn status in the dock. */
  halted?: { title: string; detail?: string };
  /** If true, verdicts are dismissed automatically and no result screen is shown. */
  quiet?: boolean;
  /** Called when playback has applied all of `events`. */
  onSettled?: () => void;
}
