import { getOpponent } from '@evr/game';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../base/art/Icon.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { OpponentPortrait } from '../campaign/index.ts';
import { getDeviceMatchPath } from './paths.ts';
import { getBotName } from './players.ts';
import type { MatchOutline } from './storage.ts';
import './unfinished-matches.css';

function UnfinishedMatchRow({ match: { id, bot, state } }: { match: MatchOutline }): ReactElement {
  const t = useT();
  const own = bot ? getOpponent(bot.side) : 'empire';
  const score = { round: state.round, own: state.sides[own].vp, other: state.sides[getOpponent(own)].vp };
  return (
    <li>
      <Link href={getDeviceMatchPath(id)}>
        {bot?.style ? (
          <OpponentPortrait botSide={bot.side} style={bot.style} />
        ) : (
          <Icon name={bot ? 'bot' : 'users'} />
        )}
        <span>
          <strong>{bot ? getBotName(t, bot) : t('home.hotseat')}</strong>{' '}
          <span className="hint">{t('home.unfinished.score', score)}</span>
        </span>
        <b>{t('home.unfinished.resume')}</b>
      </Link>
    </li>
  );
}

interface UnfinishedMatchesProps {
  matches: readonly MatchOutline[];
  /** The number of rows shown until the list is expanded. */
  initialCount?: number;
}

export function UnfinishedMatches({ matches, initialCount = Infinity }: UnfinishedMatchesProps): ReactNode {
  const t = useT();
  const heading = useId();
  const [isExpanded, setExpanded] = useState(false);
  if (matches.length === 0) return null;
  return (
    <section className="panel unfinished-matches" aria-labelledby={heading}>
      <h2 id={heading}>{t('home.unfinished')}</h2>
      {matches.length > initialCount && (
        <button className="link-button" aria-expanded={isExpanded} onClick={() => setExpanded(!isExpanded)}>
          {isExpanded ? t('home.unfinished.fewer') : t('home.unfinished.all', { count: matches.length })}
        </button>
      )}
      <ul>
        {matches.slice(0, isExpanded ? undefined : initialCount).map((match) => (
          <UnfinishedMatchRow key={match.id} match={match} />
        ))}
      </ul>
    </section>
  );
}
