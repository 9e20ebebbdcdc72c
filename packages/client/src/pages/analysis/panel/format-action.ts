import { getFullChoice, type GameState, type Move, type Side } from '@evr/game';
import { getCardName, getEventName, getStrategyName } from '../../../base/cards/names.ts';
import type { Translate } from '../../../base/i18n/useT.ts';
import { getNode, type VariationTree } from '../../../features/analysis/index.ts';
import { formatTurn } from '../../../features/coach/index.ts';

/** Formats a legal move of `side` in `state`. */
export function formatLegalMove(t: Translate, state: GameState, side: Side, move: Move): string {
  const choice = getFullChoice(state);
  const asked = choice
    ? { source: choice.source, prompt: choice.prompt, top: choice.shown?.[0] ?? null }
    : undefined;
  return formatTurn(t, { side, parts: [{ move, asked }], goesOn: false });
}

/** Formats the action that leads to the node `id`. A played card is named. */
export function formatNode(t: Translate, tree: VariationTree, id: number): string {
  const { edge, position } = getNode(tree, id);
  if (!edge) return t('analysis.variations.start');
  const { action, parent } = edge;
  switch (action.type) {
    case 'nextCard':
      return t('analysis.edit.nextCard', { card: getCardName(t, action.card) });
    case 'nextEvent':
      return t('analysis.edit.nextEvent', { event: getEventName(t, action.event) });
    case 'strategy':
      return t('analysis.edit.strategy', { strategy: getStrategyName(t, action.strategy) });
    case 'character':
      return t('analysis.edit.character', {
        toDeck: getCardName(t, action.toDeck),
        toReserve: getCardName(t, action.toReserve),
      });
    case 'move': {
      const played = action.move.type === 'play' && position.state.sides[action.side].inPlay.at(-1);
      return played
        ? t('analysis.variations.played', { card: getCardName(t, played.id) })
        : formatLegalMove(t, getNode(tree, parent).position.state, action.side, action.move);
    }
  }
}
