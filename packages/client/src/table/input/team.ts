import type { BySide, CardId, Side } from '@evr/game';
import { readPreference, writePreference } from '../../base/browser/preferences.ts';

/** The teams that `master` rates highest, suggested for a first match. */
export const SUGGESTED_CHARACTERS: BySide<readonly CardId[]> = {
  empire: ['boba', 'jabba', 'tarkin', 'vader'],
  rebels: ['droids', 'lando', 'luke', 'yoda'],
};

/** The characters last picked for `side` on this device. The caller must check that they are a legal pick. */
export const readLastTeam = (side: Side): CardId[] => readPreference(`team.${side}`, '').split(',');

export const writeLastTeam = (side: Side, cards: readonly CardId[]): void =>
  writePreference(`team.${side}`, cards.join());
