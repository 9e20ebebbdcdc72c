import { getFullChoice, type Side, type View } from '@evr/game';

/** A key that identifies the open question of `side`, unique within a match. Null if there is none. */
export function getQuestionKey(view: View, side: Side | null): string | null {
  const asked = side && view.sides[side].asked;
  if (!asked) return null;
  const choice = getFullChoice(view);
  const { empire, rebels } = view.sides;
  const subject = asked.kind === 'strategy' ? asked.side : `${choice?.source}.${choice?.prompt}`;
  return [view.round, empire.turns, rebels.turns, asked.kind, subject].join(':');
}
