/** Dock content for the player's turn in the Clash, when no pick is open. */
import type { CardInPlay, Side, View } from '@evr/game';
import type { TextKey, Translate } from '../../base/i18n/useT.ts';
import { isOver } from '../help/odds.ts';
import { getExhaustionDelta, getMoveWarning } from '../help/warnings.ts';
import { describeOption } from '../text/describe.ts';
import { getFaceName, getFaceText } from '../text/face.ts';
import { DockButton } from './DockButton.tsx';
import type { DockFrameProps } from './DockFrame.tsx';
import { TurnButtons } from './TurnButtons.tsx';
import type { Controls } from './useControls.ts';

function renderCancelButton(t: Translate, controls: Controls, landing = false): DockFrameProps['children'] {
  return (
    <DockButton hint="cancel" landing={landing} onPress={controls.cancelInput}>
      {t('app.cancel')}
    </DockButton>
  );
}

function getCardDock(
  t: Translate,
  view: View,
  seat: Side,
  controls: Controls,
  card: CardInPlay,
): DockFrameProps {
  const move = { type: card.exhausted ? 'ready' : 'use', card: card.id } as const;
  const face = { kind: 'card', id: card.id } as const;
  const rejectionKey = controls.getRejectionKey(move);
  const warning = rejectionKey ? null : getMoveWarning(view, seat, move);
  const warningKey: TextKey | null =
    controls.notice ?? rejectionKey ?? (warning && `table.warning.${warning}`);
  const deckChoices = controls.followUps.filter(({ option }) => option);
  const name = getFaceName(t, face);
  const { total } = view.sides[seat];
  const change = getExhaustionDelta(card.id, !card.exhausted);
  return {
    mood: 'yours',
    title: controls.shortcutTargets.length > 0 ? t('table.status.pressTarget', { card: name }) : name,
    detail: warningKey ? t(warningKey) : getFaceText(t, face),
    warning: Boolean(warningKey),
    children: (
      <>
        {deckChoices.map(
          ({ option, ...answer }) =>
            option && (
              <DockButton
                key={option}
                hint={`option-${option}`}
                variant="primary"
                landing
                onPress={() => controls.sendMove(move, { ...answer, option })}
              >
                {describeOption(t, option)}
              </DockButton>
            ),
        )}
        {deckChoices.length === 0 && (
          <DockButton
            hint={move.type}
            countdown={controls.autoMove}
            variant={warning ? 'danger' : 'primary'}
            disabled={!controls.isMoveAllowed(move)}
            landing={!rejectionKey}
            onPress={() => controls.attemptMove(move)}
          >
            {t(warning ? `table.${move.type}.anyway` : `table.${move.type}`)}
            {change !== 0 && <small>{t('table.totalChange', { from: total, to: total + change })}</small>}
          </DockButton>
        )}
        {renderCancelButton(t, controls, true)}
      </>
    ),
  };
}

function getPassConfirmationDock(t: Translate, view: View, controls: Controls): DockFrameProps {
  return {
    mood: 'yours',
    title: t('table.warning.passOver'),
    detail: t(
      controls.notice ?? (view.passed ? 'table.warning.passOver.ends' : 'table.warning.passOver.open'),
    ),
    warning: true,
    children: (
      <>
        <DockButton
          hint="confirm"
          variant="danger"
          disabled={Boolean(controls.sent)}
          onPress={() => controls.sendMove({ type: 'pass' })}
        >
          {t('table.pass.anyway')}
        </DockButton>
        {renderCancelButton(t, controls, true)}
      </>
    ),
  };
}

function getAdviceKey(view: View, seat: Side, controls: Controls): TextKey {
  if (view.sides[seat].inPlay.length === 0) return 'table.status.first';
  if (isOver(view, seat)) return view.passed ? 'table.status.overAndEnds' : 'table.status.over';
  if (view.passed) return 'table.status.theyPassed';
  return controls.sent || controls.isMoveAllowed({ type: 'play' })
    ? 'table.status.options'
    : 'table.status.noPlay';
}

export function getTurnDock(t: Translate, view: View, seat: Side, controls: Controls): DockFrameProps {
  const { reading, notice, confirmingPass } = controls;
  if (confirmingPass) return getPassConfirmationDock(t, view, controls);
  const card = view.sides[seat].inPlay.find(({ id }) => id === reading?.id);
  if (card) return getCardDock(t, view, seat, controls, card);
  const advice = reading
    ? `${getFaceName(t, reading)}: ${getFaceText(t, reading)}`
    : t(getAdviceKey(view, seat, controls));
  return {
    mood: 'yours',
    title: t('table.status.yourTurn'),
    detail: notice ? t(notice) : advice,
    warning: Boolean(notice),
    children: <TurnButtons view={view} seat={seat} controls={controls} />,
  };
}
