/** Formats the coach's findings as localised text. */
import type { Finding, Grade, MatchRecord } from '@evr/bots/coach';
import { eventsFor, type Side } from '@evr/game';
import { getSideName, getSourceName } from '../../base/cards/names.ts';
import type { Translate } from '../../base/i18n/useT.ts';
import { formatMove, formatTurn } from './format-turn.ts';

export const toPercentagePoints = (share: number): number => Math.round(100 * Math.abs(share));

export const getFavouredSide = (swing: number): Side => (swing >= 0 ? 'empire' : 'rebels');

export const formatSideName = (t: Translate, side: Side, ownSide?: Side): string =>
  side === ownSide ? t('coach.you') : getSideName(t, side);

/** Returns an empty string if `reason` already contains the same probabilities. */
export function formatWinProbabilities(
  t: Translate,
  { winProbabilities }: Grade,
  own: boolean,
  reason = '',
): string {
  if (reason.includes(t('coach.reason.later', { ...winProbabilities }))) return '';
  return t('coach.chances', { ...winProbabilities, own: String(own) });
}

export function formatPlayedMove(
  t: Translate,
  { steps }: Pick<MatchRecord, 'steps'>,
  { step }: Pick<Finding, 'step'>,
): string {
  const played = steps[step - 1];
  if (!played?.move) return '';
  const move = formatMove(t, played.move, played.side);
  const { side } = played;
  if (played.move.type !== 'choose' || !side) return move;
  // A `choose` move is prefixed with the power that prompted it.
  const before = steps.slice(0, step - 1).flatMap(({ events }) => eventsFor(events, side));
  const choice = before.findLast((event) => event.type === 'choiceAsked')?.choice;
  if (!choice) return move;
  // Formatting the `play` prompt as a turn needs the top card, which `choice` does not contain.
  if (!('prompt' in choice) || choice.prompt === 'play') {
    return t('coach.choice', { source: getSourceName(t, choice.source), move });
  }
  const asked = { source: choice.source, prompt: choice.prompt, top: null };
  return formatTurn(t, { side, parts: [{ move: played.move, asked }], goesOn: false });
}

export function formatLuck(t: Translate, { luck }: Finding, ownSide?: Side): string {
  const side = getFavouredSide(luck);
  return t('coach.luck.text', {
    side: getSideName(t, side),
    own: String(side === ownSide),
    points: toPercentagePoints(luck),
  });
}
