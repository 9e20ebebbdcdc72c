import { getEventCard } from '@evr/game';
import type { CSSProperties, ReactElement } from 'react';
import { Icon } from '../../base/art/Icon.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { isOffered } from '../input/pick.ts';
import type { Controls } from '../input/useControls.ts';
import { getSideWords } from '../text/sides.ts';
import { describeCard } from '../text/summary.ts';
import { CardButton } from '../input/CardButton.tsx';
import type { TableHalf } from './half.ts';
import { useSlide } from './useSlide.ts';

interface RowProps extends TableHalf {
  controls: Controls;
}

/** Must match row.css. */
const NARROW_COLUMNS = 3;

function Mark({ mark }: { mark: 'exhausted' | 'banned' }): ReactElement {
  const t = useT();
  return (
    <span className="table-card__mark" data-mark={mark} aria-hidden="true">
      <Icon name={mark === 'banned' ? 'ban' : 'refresh'} />
      <span>{t(`table.mark.${mark}`)}</span>
    </span>
  );
}

/** A side's cards in play, scaled to fit the row, followed by its empty slots. */
export function Row({ view, side, position, controls }: RowProps): ReactElement {
  const t = useT();
  const { inPlay, total } = view.sides[side];
  const { pick, sent, seat } = controls;
  const capacity = view.event?.capacity ?? 0;
  const bans = view.event && getEventCard(view.event.id).bans;
  const targets = pick?.inPlace ? pick : null;
  const firstTarget = targets?.offers.find(({ cards }) => cards)?.cards?.[0];
  const freeSlotCount = Math.max(0, capacity - inPlay.length);
  const layoutVariables = {
    '--count': inPlay.length,
    '--free': freeSlotCount,
    '--lines': Math.ceil(capacity / NARROW_COLUMNS),
  };
  const slots = useSlide(inPlay.map(({ id }) => id).join());

  return (
    <div
      className="table-row"
      style={layoutVariables as CSSProperties}
      role="group"
      aria-label={t('table.row', { ...getSideWords(t, side), count: inPlay.length, capacity })}
      data-hint={position === 'top' ? 'their-cards' : 'my-cards'}
      data-place={position}
      data-side={side}
      data-aiming={targets ? true : undefined}
      data-over={(view.event && total > view.event.objective) || undefined}
    >
      <div className="table-row__slots" ref={slots}>
        {inPlay.map((card) => {
          const isPending = (sent?.type === 'use' || sent?.type === 'ready') && sent.card === card.id;
          const exhausted = isPending ? sent.type === 'use' : card.exhausted;
          const banned = bans?.(card.id) && !exhausted;
          return (
            <div
              key={card.id}
              className="table-row__card table-cell"
              data-anchor={card.id}
              data-exhausted={exhausted || undefined}
              data-banned={banned || undefined}
            >
              <CardButton
                face={{ kind: 'card', id: card.id, exhausted }}
                label={banned ? `${describeCard(t, card)}, ${t('table.mark.banned')}` : describeCard(t, card)}
                controls={controls}
                offered={targets !== null && isOffered(targets, card.id)}
                isShortcutTarget={controls.shortcutTargets.includes(card.id)}
                usable={controls.isMoveAllowed({ type: card.exhausted ? 'ready' : 'use', card: card.id })}
                landing={card.id === firstTarget}
              >
                <span className="table-card__back" aria-hidden="true" />
                {(banned || exhausted) && <Mark mark={exhausted ? 'exhausted' : 'banned'} />}
              </CardButton>
            </div>
          );
        })}
        {Array.from({ length: freeSlotCount }, (_, index) => (
          <span
            key={index}
            className="table-row__slot"
            data-coming={(side === seat && sent?.type === 'play' && index === 0) || undefined}
          />
        ))}
      </div>
    </div>
  );
}
