import { getEventCard, type EventId } from '@evr/game';
import { memo, type ReactElement, type ReactNode } from 'react';
import { EventScene } from '../art/EventScene.tsx';
import { Icon } from '../art/Icon.tsx';
import { InfluenceToken, VictoryPoint } from '../art/Tokens.tsx';
import { useT } from '../i18n/useT.ts';
import { getEventName, getEventText } from './names.ts';
import './EventCard.css';

function EventStat(props: { label: string; value: number; children: ReactNode }): ReactElement {
  return (
    <span className="event-card__figure">
      {props.children}
      <span className="event-card__label">{props.label}</span>
      <span className="event-card__number">{props.value}</span>
    </span>
  );
}

/** Fills its parent's width, with an aspect ratio of 7:5. */
export const EventCard = memo(function EventCard({ id }: { id: EventId }): ReactElement {
  const t = useT();
  const { objective, capacity, vp, influence, bans, after, nextPick } = getEventCard(id);
  return (
    <span className="event-card">
      <span className="event-card__face">
        <span className="event-card__art">
          <EventScene id={id} />
          <span className="event-card__name">{getEventName(t, id)}</span>
        </span>
        {(bans ?? after ?? nextPick) && (
          <span className="event-card__text">
            <Icon name={bans ? 'ban' : 'flag'} />
            {getEventText(t, id)}
          </span>
        )}
        <span className="event-card__figures">
          <EventStat label={t('card.capacity')} value={capacity}>
            <Icon name="cards" />
          </EventStat>
          <EventStat label={t('card.vp')} value={vp}>
            <VictoryPoint />
          </EventStat>
          <EventStat label={t('card.influence')} value={influence}>
            <InfluenceToken />
          </EventStat>
        </span>
        <span className="event-card__objective">
          <span className="event-card__label">{t('card.objective')}</span>
          <span className="event-card__number">{objective}</span>
        </span>
      </span>
    </span>
  );
});
