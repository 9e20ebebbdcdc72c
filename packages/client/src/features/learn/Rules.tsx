import { getEventCard, KINDS, STRATEGIES } from '@evr/game';
import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../../base/art/Icon.tsx';
import { InfluenceToken, VictoryPoint } from '../../base/art/Tokens.tsx';
import { EventCard } from '../../base/cards/EventCard.tsx';
import { getPowerName, getPowerText, getStrategyName, getStrategyText } from '../../base/cards/names.ts';
import { ResourceCard } from '../../base/cards/ResourceCard.tsx';
import { StrategyCard } from '../../base/cards/StrategyCard.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { Actions } from './Actions.tsx';
import { Chapter } from './Chapter.tsx';
import { Examples } from './Examples.tsx';
import { RULE_CONSTANTS } from './rule-constants.ts';
import './learn.css';
import './rules.css';

const EVENT = getEventCard('tatooine-escape');
const DETAIL_TOPICS = [
  'powers',
  'discards',
  'influence',
  'balance',
  'order',
  'picks',
  'secrets',
  'limits',
  'options',
];

function Entry(props: { picture: ReactNode; title: string; text: string }): ReactElement {
  return (
    <li className="rules__entry">
      <span aria-hidden="true">{props.picture}</span>
      <p>
        <strong>{props.title}</strong> {props.text}
      </p>
    </li>
  );
}

/** The rules without a page layout, so that a dialog can show them during a match. */
export default function Rules(): ReactElement {
  const t = useT();
  const getChapterProps = (name: string): { title: string; lead: string } => ({
    title: t(`rules.${name}.title`),
    lead: t(`rules.${name}.lead`, RULE_CONSTANTS),
  });
  const facts = [
    ['objective', <Icon name="target" />],
    ['capacity', <Icon name="cards" />],
    ['vp', <VictoryPoint />],
    ['influence', <InfluenceToken />],
  ] as const;

  return (
    <div className="learn">
      <Chapter {...getChapterProps('goal')}>
        <div className="rules__spread">
          <EventCard id={EVENT.id} />
          <ul className="rules__facts">
            {facts.map(([fact, picture]) => (
              <Entry
                key={fact}
                picture={picture}
                title={t(`card.${fact}`)}
                text={t(`rules.goal.${fact}`, { count: EVENT[fact] })}
              />
            ))}
          </ul>
        </div>
      </Chapter>

      <Chapter {...getChapterProps('deck')}>
        <ul className="rules__cards">
          {KINDS.map((kind, index) => (
            <Entry
              key={kind}
              picture={
                <ResourceCard
                  id={`${index % 2 ? 'rebels' : 'empire'}-${kind}-${RULE_CONSTANTS.lowest + index}`}
                />
              }
              title={getPowerName(t, kind)}
              text={getPowerText(t, kind)}
            />
          ))}
          <Entry
            picture={<ResourceCard id="vader" />}
            title={t('gallery.characters')}
            text={t('rules.deck.characters', RULE_CONSTANTS)}
          />
        </ul>
      </Chapter>

      <Chapter step={1} {...getChapterProps('planning')}>
        <ul className="rules__cards">
          {STRATEGIES.map((strategy) => (
            <Entry
              key={strategy}
              picture={<StrategyCard side="empire" strategy={strategy} />}
              title={getStrategyName(t, strategy)}
              text={getStrategyText(t, strategy)}
            />
          ))}
        </ul>
      </Chapter>

      <Chapter step={2} {...getChapterProps('clash')}>
        <Actions />
      </Chapter>

      <Chapter step={3} {...getChapterProps('dominance')}>
        <Examples />
        <p className="learn__lead">{t('rules.dominance.after')}</p>
      </Chapter>

      <Chapter title={t('rules.fine.title')}>
        <div>
          {DETAIL_TOPICS.map((topic) => (
            <details key={topic} className="rules__detail">
              <summary>
                {t(`rules.fine.${topic}.title`)}
                <Icon name="down" />
              </summary>
              <p>{t(`rules.fine.${topic}.text`, RULE_CONSTANTS)}</p>
            </details>
          ))}
        </div>
      </Chapter>
    </div>
  );
}
