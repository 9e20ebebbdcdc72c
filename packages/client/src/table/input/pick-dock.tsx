/** Dock content for a pick. The buttons are derived from `pick.offers`. */
import { formatList } from '@evr/i18n';
import { CHARACTERS_PICKED, type Move, type Side, type View } from '@evr/game';
import { getPowerLabel, getSourceName } from '../../base/cards/names.ts';
import { Icon } from '../../base/art/Icon.tsx';
import type { Translate } from '../../base/i18n/useT.ts';
import { getFaceName, getFaceText } from '../text/face.ts';
import { describeOption } from '../text/describe.ts';
import { describePrompt } from '../text/prompts.ts';
import { DockButton } from './DockButton.tsx';
import type { DockFrameProps } from './DockFrame.tsx';
import { submitsOnSelect, getPickButtons, hasSmallTray, getMaxSelectionSize, type CardPick } from './pick.ts';
import { readLastTeam, SUGGESTED_CHARACTERS } from './team.ts';
import type { Controls } from './useControls.ts';

function getTitle(t: Translate, view: View, seat: Side, { asked, selected }: Controls): string {
  if (view.choice) return t('table.status.choose', { source: getSourceName(t, view.choice.source) });
  if (asked?.kind !== 'strategy')
    return t('table.status.characters', { count: selected.length, of: CHARACTERS_PICKED });
  return t(asked.side === seat ? 'table.status.strategy' : 'table.status.theirStrategy');
}

function getDetail(
  t: Translate,
  view: View,
  seat: Side,
  pick: CardPick,
  { notice, reading, trayHidden }: Controls,
): string {
  if (notice) return t(notice);
  if (reading) return `${getFaceName(t, reading)}: ${getFaceText(t, reading)}`;
  const trayShowsPrompt =
    pick.tray.length > 0 && !trayHidden && !hasSmallTray(pick, view) && getMaxSelectionSize(pick) > 0;
  return trayShowsPrompt ? t('table.status.pressToRead') : describePrompt(t, view, seat);
}

export function getPickDock(
  t: Translate,
  view: View,
  seat: Side,
  controls: Controls,
  pick: CardPick,
): DockFrameProps {
  const { selected, sent, trayHidden } = controls;
  const buttons = getPickButtons(pick, selected).filter(({ option }) => option || !submitsOnSelect(pick));
  const lastTeam = readLastTeam(seat);
  const hasLastTeam = controls.isMoveAllowed({ type: 'characters', cards: lastTeam });
  const suggestion: Move = { type: 'characters', cards: hasLastTeam ? lastTeam : SUGGESTED_CHARACTERS[seat] };
  const suggests = controls.isMoveAllowed(suggestion);
  const undecided = suggests && selected.length === 0;
  return {
    mood: 'yours',
    title: getTitle(t, view, seat, controls),
    detail:
      hasLastTeam && undecided && !controls.reading && !controls.notice
        ? t('table.lastTeam.cards', {
            cards: formatList(
              t,
              lastTeam.map((id) => getPowerLabel(t, id)),
            ),
          })
        : getDetail(t, view, seat, pick, controls),
    warning: Boolean(controls.notice),
    children: (
      <>
        {suggests && (
          <DockButton
            hint="suggest"
            variant={undecided ? 'primary' : undefined}
            onPress={() => controls.sendMove(suggestion)}
          >
            {t(hasLastTeam ? 'table.lastTeam' : 'table.suggest')}
          </DockButton>
        )}
        {buttons.map(({ option, move }) => (
          <DockButton
            key={option ?? 'confirm'}
            hint={option ? `option-${option}` : 'confirm'}
            variant={option === 'skip' ? undefined : 'primary'}
            disabled={!move || Boolean(sent)}
            countdown={move === controls.autoMove?.move ? controls.autoMove : null}
            onPress={() =>
              move ? controls.sendMove(move) : controls.updateDraft({ notice: 'table.rejection.incomplete' })
            }
          >
            {option ? describeOption(t, option) : t('table.confirm')}
          </DockButton>
        ))}
        {pick.tray.length > 0 && view.phase !== 'setup' && view.phase !== 'planning' && (
          <button
            className="button button--icon"
            data-hint="peek"
            aria-label={t('table.showTable')}
            title={t('table.showTable')}
            aria-pressed={trayHidden}
            onClick={() => controls.updateDraft({ trayHidden: !trayHidden })}
          >
            <Icon name="eye" />
          </button>
        )}
      </>
    ),
  };
}
