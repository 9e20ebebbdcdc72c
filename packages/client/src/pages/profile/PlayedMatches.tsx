import { getOpponent } from '@evr/game';
import type { ProfileMatches } from '@evr/protocol';
import { useId, type ReactElement } from 'react';
import { Link } from 'wouter';
import { PAGE_SIZE, pageByCursor, useApiPages } from '../../api/index.ts';
import { SideMark } from '../../base/art/SideMark.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { PagedList } from '../../shell/session/PagedList.tsx';
import { PlayerName } from '../../shell/players/PlayerName.tsx';
import { RatingDelta } from '../../shell/players/RatingChange.tsx';
import { VictoryPoints } from '../../shell/players/VictoryPoints.tsx';

type Played = ProfileMatches['matches'][number];

function Row({ match }: { match: Played }): ReactElement {
  const t = useT();
  const about = useId();
  const { id, side, seats, result, settings, ratingChange, createdAt, finishedAt, vp } = match;
  const outcome = !result?.winner ? 'draw' : result.winner === side ? 'win' : 'loss';
  const isForfeited = outcome === 'draw' && (result?.reason === 'abandon' || result?.reason === 'time');
  const facts = [
    t('profile.date', { at: new Date(finishedAt ?? createdAt) }),
    t(settings.rated ? 'lobby.rated' : 'pairing.casual'),
    ...(settings.visibility === 'private' ? [t('create.visibility.private')] : []),
  ];
  return (
    <li className="profile-match" data-outcome={outcome}>
      <SideMark side={side} />
      <div id={about} className="profile-match__about">
        <PlayerName seat={seats[getOpponent(side)]} />
        <span className="visually-hidden">{t('profile.playedAs', { side: t(`side.${side}`) })}</span>
        <p className="hint">{facts.join(' · ')}</p>
      </div>
      <Link href={`/replay/${id}`} className="profile-match__result" aria-describedby={about}>
        <strong>
          {t(isForfeited ? 'profile.forfeited' : `profile.${outcome}`)}{' '}
          <VictoryPoints vp={vp ?? null} side={side} />{' '}
          {ratingChange !== null && <RatingDelta points={ratingChange} />}
        </strong>{' '}
        <span>{t('ending.replay')}</span>
      </Link>
    </li>
  );
}

export function PlayedMatches({ name }: { name: string }): ReactElement {
  const t = useT();
  const query = useApiPages(
    'GET /users/:username/matches',
    { params: { username: name }, query: { limit: PAGE_SIZE } },
    pageByCursor(({ matches }) => matches),
  );
  return (
    <section className="panel stack profile-matches">
      <h2>{t('profile.matches')}</h2>
      <PagedList
        query={query}
        getItems={({ matches }) => matches}
        className="profile-list"
        empty={t('profile.noMatches')}
      >
        {(match) => <Row match={match} />}
      </PagedList>
    </section>
  );
}
