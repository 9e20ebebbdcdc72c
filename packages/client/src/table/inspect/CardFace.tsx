import { memo, type ReactElement } from 'react';
import { EventCard } from '../../base/cards/EventCard.tsx';
import { ResourceCard } from '../../base/cards/ResourceCard.tsx';
import { StrategyCard } from '../../base/cards/StrategyCard.tsx';
import type { Face } from '../text/face.ts';

/** The visual face of a card. It is `aria-hidden`, so the parent must provide the accessible name. */
export const CardFace = memo(function CardFace(face: Face): ReactElement {
  return (
    <span className="table-face" aria-hidden="true">
      {face.kind === 'card' && <ResourceCard id={face.id} exhausted={face.exhausted} />}
      {face.kind === 'strategy' && <StrategyCard strategy={face.id} side={face.side} />}
      {face.kind === 'event' && <EventCard id={face.id} />}
    </span>
  );
});
