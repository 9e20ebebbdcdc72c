/** This file does not import zod, to keep it out of the client bundle. */

export const NOTIFICATION_KINDS = ['turn', 'start', 'challenge', 'timeLow', 'result'] as const;
export type NotificationKind = (typeof NOTIFICATION_KINDS)[number];

/** A `call` cannot be muted, because it is sent only to a user who has asked for calls. */
export type PushKind = NotificationKind | 'call';

/** The decrypted payload of a push message. */
export interface PushMessage {
  kind: PushKind | 'test';
  title: string;
  body: string;
  url: string;
  /** A message replaces an earlier one with the same tag. It is the match's id, where there is a match. */
  tag: string;
  language: string;
}
