/** Builds payloads accepted by both Discord's and Slack's incoming webhooks. */
import type { Post } from './post.ts';

/** Discord's maximum message length. */
export const MAX_WEBHOOK_LENGTH = 2_000;

/** Matches characters that start a mention, emoji, style, list or link in Discord or Slack. */
const MARKUP = /[@#<>&*_~`|\\[\]:/]|\.(?=\S)|^-|(?<=^\d+)\./g;
const TO_FULL_WIDTH = 0xfee0;

/** Escapes user text. Slack has no escape syntax, so markup characters are replaced with their full-width forms. */
export const escapeMarkup = (text: string): string =>
  text.replace(MARKUP, (character) => String.fromCharCode(character.charCodeAt(0) + TO_FULL_WIDTH));

/** Truncates `text` so that the message, including `link`, fits `MAX_WEBHOOK_LENGTH`. */
export function createWebhookPost(text: string, link: string): Post {
  const maxTextLength = MAX_WEBHOOK_LENGTH - link.length - 1;
  const fitted =
    text.length > maxTextLength ? `${text.slice(0, maxTextLength - 1).replace(/\p{Cs}$/u, '')}…` : text;
  const message = `${fitted}\n${link}`;
  return {
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ content: message, text: message, allowed_mentions: { parse: [] } }),
  };
}
