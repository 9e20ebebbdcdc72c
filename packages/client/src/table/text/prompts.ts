import { getEventCard, getFullChoice, getOpponent, type Choice, type Side, type View } from '@evr/game';
import { getCardName } from '../../base/cards/names.ts';
import type { Translate } from '../../base/i18n/useT.ts';
import { getSideWords } from './sides.ts';

/** The choices that have their own message. All others use the message of their zone. */
const CHOICES_WITH_MESSAGE = new Set([
  ...['military.discard', 'diplomacy.discard', 'recon.deck', 'recon.discard', 'force.exhaust'],
  ...['chewbacca.exhaust', 'han.search', 'lando.swap', 'leia.summon', 'luke.discard', 'obiwan.revive'],
  ...['piett.stack', 'boba.discard', 'boba.exhaust', 'boba.mayExhaust', 'vader.discard'],
  ...['ig88.deck', 'ig88.discard', 'ig88.top', 'jabba.discard', 'jabba.play'],
  ...['support.recruit', 'balance-of-the-force.order', 'display-of-power.discard'],
]);

export function getChoiceKey({
  source,
  prompt,
  zone,
}: Pick<Choice, 'source' | 'prompt' | 'zone'>): `choice.${string}` {
  return CHOICES_WITH_MESSAGE.has(`${source}.${prompt}`)
    ? `choice.${source}.${prompt}`
    : `choice.zone.${zone}`;
}

/** Describes what `side` must select, in one or two sentences. */
export function describePrompt(t: Translate, view: View, side: Side): string {
  const { asked } = view.sides[side];
  const choice = getFullChoice(view);
  if (choice) {
    const shown = choice.zone === 'play' && choice.shown?.[0];
    const prompt = t(getChoiceKey(choice), getSideWords(t, choice.deck ?? getOpponent(side)));
    return shown ? `${t('table.summary.top', { card: getCardName(t, shown) })} ${prompt}` : prompt;
  }
  if (asked?.kind !== 'strategy') return t('table.ask.characters');
  if (asked.side !== side) return t('table.ask.strategy.theirs');
  if (view.phase === 'clash') return t('table.ask.strategy.anew');
  const last = view.rounds.at(-1);
  const exposed = last?.winner === getOpponent(side) && getEventCard(last.event).nextPick === 'exposed';
  return t(exposed ? 'table.ask.strategy.exposed' : 'table.ask.strategy');
}
