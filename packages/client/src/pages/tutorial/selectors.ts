/** CSS selectors for the table elements that a lesson highlights. */
import type { Move } from '@evr/game';

export const getRegionSelector = (name: string): string => `[data-hint="${name}"]`;

const getCardSelector = (id: string | undefined): string => `[data-card="${id}"]`;

/** Returns the selectors of the elements clicked to make `move`. The last one that matches is the next click. */
export function getMoveSelectors(move: Move): string[] {
  const getButtonSelector = (name: string): string =>
    `${getRegionSelector(name)}:not([aria-disabled="true"])`;
  switch (move.type) {
    case 'play':
    case 'pass':
      return [getRegionSelector('cancel'), getButtonSelector(move.type)];
    case 'use':
    case 'ready':
      return [getCardSelector(move.card), getButtonSelector(move.type)];
    case 'strategy':
      return [getCardSelector(move.strategy), getButtonSelector('confirm')];
    case 'characters':
    case 'choose':
      return [getCardSelector(move.cards?.[0]), getButtonSelector('confirm')];
  }
}
