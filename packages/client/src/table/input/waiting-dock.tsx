/** Dock content for spectators, and for a player while the opponent must act. */
import { getOpponent, type Side, type View } from '@evr/game';
import { getSourceName } from '../../base/cards/names.ts';
import type { Translate } from '../../base/i18n/useT.ts';
import { getFaceName, getFaceText } from '../text/face.ts';
import { getSideWords } from '../text/sides.ts';
import type { DockFrameProps } from './DockFrame.tsx';
import { TurnButtons } from './TurnButtons.tsx';
import type { Controls } from './useControls.ts';

function getTitle(t: Translate, view: View): string {
  const [side, second] = view.waitingFor;
  if (second) return t(view.phase === 'setup' ? 'table.wait.both.characters' : 'table.wait.both.strategy');
  const actor: Side | null = side ?? view.turn;
  if (!actor) return t(view.phase === 'setup' ? 'table.wait.dealing' : 'table.wait.roundOver');
  const source = view.choice ? getSourceName(t, view.choice.source) : '';
  return t(`table.wait.${view.sides[actor].asked?.kind ?? 'turn'}`, { ...getSideWords(t, actor), source });
}

/** `latest` is the description of the most recent event. */
export function getWaitingDock(
  t: Translate,
  view: View,
  controls: Controls,
  latest: string | null,
): DockFrameProps {
  const { seat, reading, notice } = controls;
  const passEnds = view.passed && (!seat || view.turn === getOpponent(seat));
  const statusText = passEnds ? `${latest ?? ''} ${t('table.status.passEnds')}` : latest;
  return {
    title: getTitle(t, view),
    detail: notice
      ? t(notice)
      : reading
        ? `${getFaceName(t, reading)}: ${getFaceText(t, reading)}`
        : statusText,
    warning: Boolean(notice),
    echo: !notice && !reading,
    children: seat && view.phase === 'clash' && <TurnButtons view={view} seat={seat} controls={controls} />,
  };
}
