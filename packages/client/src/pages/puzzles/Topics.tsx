import type { Listing } from '@evr/bots/puzzles';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { Emblem } from '../../base/art/Emblem.tsx';
import { InfluenceToken, VictoryPoint } from '../../base/art/Tokens.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { hasTopic, type Topic } from '../../features/puzzles/index.ts';
import { getPuzzlePath } from './paths.ts';

const renderStars = (count: number): ReactNode => (
  <span className="puzzle-topics__stars">
    {Array.from({ length: count }, (_, index) => (
      <VictoryPoint key={index} />
    ))}
  </span>
);

const TOPIC_MARKS: Record<Topic, ReactNode> = {
  counting: <Emblem id="recon" />,
  deception: <Emblem id="deception" />,
  character: <Emblem id="yoda" />,
  influence: <InfluenceToken />,
  powers: <Emblem id="force" />,
  assault: <Emblem id="assault" />,
  patience: <Emblem id="diplomacy" />,
  first: renderStars(1),
  easy: renderStars(2),
  medium: renderStars(3),
  hard: renderStars(4),
};

interface TopicsProps {
  title: string;
  topics: readonly Topic[];
  index: readonly Listing[];
  solved: ReadonlySet<number>;
}

/** One link for each of `topics`, with the share of its puzzles that are in `solved`. */
export function Topics({ title, topics, index, solved }: TopicsProps): ReactElement {
  const t = useT();
  return (
    <section className="stack">
      <h2>{title}</h2>
      <ul className="puzzle-topics">
        {topics.map((topic) => {
          const ids = index.flatMap((listing, offset) => (hasTopic(listing, topic) ? [offset + 1] : []));
          const solvedCount = ids.filter((id) => solved.has(id)).length;
          return (
            <li key={topic}>
              <Link href={getPuzzlePath('next', topic)} data-topic={topic}>
                <span className="puzzle-topics__mark">{TOPIC_MARKS[topic]}</span>
                <strong>{t(`puzzles.topic.${topic}`)}</strong>{' '}
                <span className="hint">
                  {t('puzzles.topic.count', { done: solvedCount, count: ids.length })}
                </span>
                <span className="puzzle-topics__bar">
                  <span style={{ width: `${(100 * solvedCount) / ids.length}%` }} />
                </span>
              </Link>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
