import { useState, type ReactElement } from 'react';
import { Icon } from '../../base/art/Icon.tsx';
import { Dialog } from '../../base/design/Dialog.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { Chapter } from './Chapter.tsx';
import './card-grid.css';

export interface GridCard {
  readonly name: string;
  readonly card: ReactElement;
  /** Rendered below the card. */
  readonly note?: ReactElement;
}

interface CardGridProps {
  title: string;
  lead: string;
  cards: readonly GridCard[];
  landscape?: boolean;
}

/** A grid of cards. Clicking one opens it in a dialog with previous and next buttons. */
export function CardGrid({ title, lead, cards, landscape = false }: CardGridProps): ReactElement {
  const t = useT();
  const [selectedIndex, setSelectedIndex] = useState<number | null>(null);
  const selected = selectedIndex === null ? undefined : cards[selectedIndex];
  const shape = landscape ? 'card-grid--landscape' : '';
  const moveSelection = (offset: number): void =>
    setSelectedIndex(((selectedIndex ?? 0) + offset + cards.length) % cards.length);
  return (
    <Chapter title={title} lead={lead}>
      <ul className={`card-grid ${shape}`}>
        {cards.map(({ name, card, note }, index) => (
          <li key={name}>
            <button aria-haspopup="dialog" onClick={() => setSelectedIndex(index)}>
              {card}
            </button>
            {note}
          </li>
        ))}
      </ul>
      {selected && (
        <Dialog title={selected.name} onClose={() => setSelectedIndex(null)}>
          <div className={`card-grid__enlarged ${shape}`} aria-live="polite">
            {selected.card}
          </div>
          {selected.note}
          <div className="actions">
            <button className="button" onClick={() => moveSelection(-1)}>
              <Icon name="previous" />
              {t('gallery.previous')}
            </button>
            <button className="button" onClick={() => moveSelection(1)}>
              {t('gallery.next')}
              <Icon name="next" />
            </button>
          </div>
        </Dialog>
      )}
    </Chapter>
  );
}
