import type { ReactElement } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import { CardFace } from '../../table/inspect/CardFace.tsx';
import { getFaceName, type Face } from '../../table/text/face.ts';
import './card-picker.css';

interface CardPickerProps<F extends Face> {
  faces: readonly F[];
  /** If set, the cards are toggle buttons, and these are pressed. */
  selectedIds?: readonly string[];
  getLabel?: (face: F) => string;
  onPick: (face: F) => void;
}

/** A grid of cards as buttons. */
export function CardPicker<F extends Face>({
  faces,
  selectedIds,
  getLabel,
  onPick,
}: CardPickerProps<F>): ReactElement {
  const t = useT();
  return (
    <div className="card-picker" data-kind={faces[0]?.kind}>
      {faces.map((face) => (
        <button
          key={face.id}
          className="card-picker__card"
          aria-label={getLabel?.(face) ?? getFaceName(t, face)}
          aria-pressed={selectedIds?.includes(face.id)}
          onClick={() => onPick(face)}
        >
          <CardFace {...face} />
        </button>
      ))}
    </div>
  );
}
