import { SIDES } from '@evr/game';
import type { Match } from '@evr/protocol';
import { createStore, type Store } from '../../base/browser/store.ts';

const drafts = new Map<string, Store<string>>();

/** Returns the unsent text for `key`. It outlives the form, until the page is reloaded. */
export function getDraft(key: string): Store<string> {
  const draft = drafts.get(key) ?? createStore('');
  drafts.set(key, draft);
  return draft;
}

/** Keyed by the two players instead of the match, so that the draft carries over to their next match. */
export function getMatchDraft({ seats, you }: Pick<Match, 'seats' | 'you'>): Store<string> {
  const playerIds = SIDES.map((side) => seats[side]?.id).sort();
  return getDraft(JSON.stringify([you && seats[you]?.id, ...playerIds]));
}
