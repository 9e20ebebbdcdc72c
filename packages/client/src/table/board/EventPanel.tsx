import { getEventCard, type View } from '@evr/game';
import { memo, type ReactElement } from 'react';
import { EventScene } from '../../base/art/EventScene.tsx';
import { Logo } from '../../base/art/Logo.tsx';
import { InfluenceToken, VictoryPoint } from '../../base/art/Tokens.tsx';
import { getEventName, getEventText } from '../../base/cards/names.ts';
import { Icon } from '../../base/art/Icon.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { getFaceText } from '../text/face.ts';
import { useZoom } from '../inspect/zoom.ts';

export const EventPanel = memo(function EventPanel({
  view,
  onOpen,
}: {
  view: View;
  onOpen: (opened: 'events') => void;
}): ReactElement {
  const t = useT();
  const face = view.event && ({ kind: 'event', id: view.event.id } as const);
  const zoom = useZoom(face);
  if (!face) {
    return (
      <div className="table-event table-event--none" data-hint="event">
        <Logo stacked className="table-event__logo" />
        <p>{t('table.goal', { vp: view.options.targetVp })}</p>
      </div>
    );
  }
  const { id, objective, capacity, vp, influence, bans, after, nextPick } = getEventCard(face.id);
  const knownEventCount = view.phase === 'over' ? 0 : view.knownEvents.length;
  return (
    <button
      key={id}
      className="table-event"
      data-hint="event"
      data-anchor="event"
      onClick={() => onOpen('events')}
      {...zoom}
    >
      <span className="table-event__scene">
        <EventScene id={id} />
      </span>
      <span className="table-event__name">{getEventName(t, id)}</span>
      <span className="visually-hidden">{getFaceText(t, face)}</span>
      <span className="table-event__facts" aria-hidden="true">
        <span data-fact="objective">
          <b>
            <Icon name="target" />
            {objective}
          </b>{' '}
          <small>{t('card.objective')}</small>
        </span>
        <span data-fact="capacity">
          <b>
            <Icon name="cards" />
            {capacity}
          </b>{' '}
          <small>{t('card.capacity')}</small>
        </span>
        <span data-fact="vp">
          <b>
            <VictoryPoint />
            {vp}
          </b>{' '}
          <small>{t('card.vp')}</small>
        </span>
        <span data-fact="influence">
          <b>
            <InfluenceToken />
            {influence}
          </b>{' '}
          <small>{t('card.influence')}</small>
        </span>
      </span>
      <span
        className="table-event__effect"
        aria-hidden="true"
        data-active={Boolean(bans ?? after ?? nextPick) || undefined}
      >
        {getEventText(t, id)}
      </span>
      {knownEventCount > 0 && (
        <span className="table-event__foreseen">
          {t('table.events.foreseen', { count: knownEventCount })}
        </span>
      )}
    </button>
  );
});
