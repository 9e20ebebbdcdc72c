import { getCard, type Side } from '@evr/game';
import { useId, type ReactElement, type ReactNode } from 'react';
import { Icon } from '../../base/art/Icon.tsx';
import { getPowerSummary, getStrategySummary } from '../../base/cards/names.ts';
import { useT } from '../../base/i18n/useT.ts';
import type { Controls } from './useControls.ts';
import { CardFace } from '../inspect/CardFace.tsx';
import { getFaceText, type Face } from '../text/face.ts';
import { useZoom } from '../inspect/zoom.ts';

interface CardButtonProps {
  face: Face;
  label: string;
  controls: Controls;
  /** Whether the card can be selected in the current pick. */
  offered: boolean;
  /** Whether a click uses the selected card's power on this card. */
  isShortcutTarget?: boolean;
  /** Whether the card's power can be used, or the card can be readied. */
  usable?: boolean;
  /** Whether this card receives the focus when the prompt opens. */
  landing: boolean;
  owner?: Side;
  children?: ReactNode;
}

/** Fills its parent `.table-cell`. */
export function CardButton(props: CardButtonProps): ReactElement {
  const { face, label, controls, offered, isShortcutTarget, usable, landing, owner, children } = props;
  const t = useT();
  const textId = useId();
  const { pick, selected, reading } = controls;
  const selectionIndex = selected.indexOf(face.id);
  return (
    <button
      className="table-card"
      data-kind={face.kind}
      data-once
      data-side={owner}
      data-card={face.id}
      data-offered={offered || undefined}
      data-shortcut-target={isShortcutTarget || undefined}
      data-usable={usable || undefined}
      data-landing={landing || undefined}
      aria-describedby={textId}
      aria-pressed={selectionIndex >= 0 || (!pick && reading?.id === face.id)}
      onClick={() => controls.pressCard(face)}
      {...useZoom(face)}
    >
      <span className="visually-hidden">
        {isShortcutTarget || (offered && pick?.inPlace) ? t('table.card.target', { card: label }) : label}
      </span>
      <span className="table-card__body">
        <CardFace {...face} />
        {children}
      </span>
      {face.kind !== 'event' && (
        <span
          className="table-card__caption"
          data-side={face.kind === 'card' ? getCard(face.id).side : face.side}
          aria-hidden="true"
        >
          {face.kind === 'card' ? getPowerSummary(t, face.id) : getStrategySummary(t, face.id)}
        </span>
      )}
      {pick && selectionIndex >= 0 && (
        <span className="table-card__place" aria-hidden={!pick.ordered}>
          {pick.ordered ? selectionIndex + 1 : <Icon name="check" />}
        </span>
      )}
      <span id={textId} hidden>
        {getFaceText(t, face)}
      </span>
    </button>
  );
}
