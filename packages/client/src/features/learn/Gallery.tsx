import { CHARACTERS, EVENT_CARDS, isCharacter, REGULARS, SIDES, STRATEGIES, type Side } from '@evr/game';
import { memo, useDeferredValue, useState, type ReactElement } from 'react';
import { EventCard } from '../../base/cards/EventCard.tsx';
import { getCardName, getEventName, getSideName, getStrategyName } from '../../base/cards/names.ts';
import { ResourceCard } from '../../base/cards/ResourceCard.tsx';
import { StrategyCard } from '../../base/cards/StrategyCard.tsx';
import { Segmented } from '../../base/design/Segmented.tsx';
import { useT, type Translate } from '../../base/i18n/useT.ts';
import { RULE_CONSTANTS } from './rule-constants.ts';
import { CardGrid, type GridCard } from './CardGrid.tsx';
import { CharacterNote } from './CharacterNote.tsx';
import './learn.css';

type GallerySection = Side | 'strategies' | 'events';

const getResourceCards = (t: Translate, ids: readonly string[]): GridCard[] =>
  ids.map((id) => ({
    name: getCardName(t, id),
    card: <ResourceCard id={id} />,
    note: isCharacter(id) ? <CharacterNote id={id} /> : undefined,
  }));

const getStrategyCards = (t: Translate): GridCard[] =>
  STRATEGIES.map((id, index) => ({
    name: getStrategyName(t, id),
    card: <StrategyCard side={index % 2 ? 'rebels' : 'empire'} strategy={id} />,
  }));

const getEventCards = (t: Translate): GridCard[] =>
  [...EVENT_CARDS]
    .sort((one, other) => other.vp - one.vp || other.objective - one.objective)
    .map(({ id }) => ({ name: getEventName(t, id), card: <EventCard id={id} /> }));

const SectionCards = memo(function SectionCards({ section }: { section: GallerySection }): ReactElement {
  const t = useT();
  const getHeadingProps = (name: string): { title: string; lead: string } => ({
    title: t(`gallery.${name}`),
    lead: t(`gallery.${name}.lead`, RULE_CONSTANTS),
  });
  return (
    <>
      {section === 'strategies' && (
        <CardGrid {...getHeadingProps('strategies')} cards={getStrategyCards(t)} />
      )}
      {section === 'events' && <CardGrid {...getHeadingProps('events')} cards={getEventCards(t)} landscape />}
      {(section === 'empire' || section === 'rebels') && (
        <>
          <CardGrid {...getHeadingProps('characters')} cards={getResourceCards(t, CHARACTERS[section])} />
          <p className="hint">{t('gallery.worth.about')}</p>
          <CardGrid {...getHeadingProps('regulars')} cards={getResourceCards(t, REGULARS[section])} />
        </>
      )}
    </>
  );
});

/** Lists every card. It has no page layout, so that a dialog can show it during a match. */
export default function Gallery(): ReactElement {
  const t = useT();
  const [section, setSection] = useState<GallerySection>('empire');
  // The control shows the choice before the cards are rendered.
  const shownSection = useDeferredValue(section);
  return (
    <div className="learn learn--gallery" aria-busy={shownSection !== section}>
      <Segmented<GallerySection>
        label={t('gallery.show')}
        hideLabel
        value={section}
        onChange={setSection}
        options={[
          ...SIDES.map((side) => ({ value: side, label: getSideName(t, side) })),
          { value: 'strategies', label: t('gallery.strategies') },
          { value: 'events', label: t('gallery.events') },
        ]}
      />
      <SectionCards section={shownSection} />
    </div>
  );
}
