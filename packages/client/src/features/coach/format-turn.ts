/**
 * Formats a complete turn as one instruction: "Use Jabba the Hutt, discard your Force 5, and play the Recon 3 that you
 * saw".
 */
import { formatList } from '@evr/i18n';
import type { Turn, TurnPart } from '@evr/bots/coach';
import { CARDS, EVENT_IDS, isCharacter, type Move, type Side } from '@evr/game';
import { getCardName, getEventName, getSourceName, getStrategyName } from '../../base/cards/names.ts';
import type { TextKey, Translate } from '../../base/i18n/useT.ts';
import { describeMove } from '../../table/text/describe.ts';

/** Maps a choice's `prompt` to the verb in its message key. */
const VERBS: Partial<Record<string, string>> = {
  discard: 'discard',
  exhaust: 'exhaust',
  mayExhaust: 'exhaust',
  swap: 'swap',
  search: 'put',
  revive: 'put',
  summon: 'put',
  stack: 'stack',
  top: 'stack',
  recruit: 'recruit',
  retire: 'retire',
  order: 'order',
  play: 'play',
};

/** Both sides have the same regular cards, so those are named with their owner. */
function getQualifiedCardName(t: Translate, id: string, mover: Side): string {
  const card = CARDS.find((item) => item.id === id);
  if (!card) return EVENT_IDS.includes(id) ? getEventName(t, id) : getStrategyName(t, id);
  const name = getCardName(t, id);
  return isCharacter(id) ? name : t('coach.turn.card', { card: name, own: String(card.side === mover) });
}

/** Omits the target side of a strategy pick when `move.side` is `mover`. */
export function formatMove(t: Translate, move: Move, mover: Side | null): string {
  if (move.type === 'characters') {
    return t('coach.turn.characters', {
      cards: formatList(
        t,
        move.cards.map((card) => getCardName(t, card)),
      ),
    });
  }
  return move.type === 'strategy' && move.side === mover
    ? t('coach.pick', { strategy: getStrategyName(t, move.strategy) })
    : describeMove(t, move);
}

function formatTurnPart(t: Translate, { move, asked }: TurnPart, mover: Side): string {
  if (move.type !== 'choose' || !asked) return formatMove(t, move, mover);
  if (asked.prompt === 'deck') return t('coach.do.deck', { own: String(move.option === mover) });
  const verb = move.option === 'shuffle' ? 'recruit' : VERBS[asked.prompt];
  if (!verb) return describeMove(t, move);
  const names = (move.cards ?? []).map((id) => getQualifiedCardName(t, id, mover));
  const cards = verb === 'play' && asked.top ? getCardName(t, asked.top) : formatList(t, names);
  const declines = move.option === 'skip' || (!move.option && names.length === 0);
  return t(`coach.do.${verb}${declines ? '.skip' : ''}` as TextKey, { cards });
}

export function formatTurn(t: Translate, { side, parts, goesOn }: Turn): string {
  const partsText = formatList(
    t,
    parts.map((part) => formatTurnPart(t, part, side)),
  );
  const source = parts[0]?.asked?.source;
  const turn = source ? t('coach.choice', { source: getSourceName(t, source), move: partsText }) : partsText;
  return goesOn ? t('coach.turn.goesOn', { turn }) : turn;
}
