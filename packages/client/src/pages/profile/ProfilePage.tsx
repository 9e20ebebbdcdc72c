import { SIDES } from '@evr/game';
import type { Profile, Relation, Tally } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { FriendButton } from '../../features/people/index.ts';
import { QueryStatus } from '../../shell/session/QueryStatus.tsx';
import { getErrorCode, useApiQuery, useOnlineChanges, useUser } from '../../api/index.ts';
import { NotFoundPage } from '../../shell/layout/NotFoundPage.tsx';
import { Page } from '../../shell/layout/Page.tsx';
import { Icon } from '../../base/art/Icon.tsx';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { ModeratorTools, PlayerActions } from '../../features/moderation/index.ts';
import { useKnownBlocks } from '../../shell/players/blocks.ts';
import { ChallengeDialog } from '../../features/pairing/index.ts';
import { Trophies } from '../../features/tournaments/index.ts';
import { getMatchPath } from '../../base/browser/urls.ts';
import { getProfilePath } from '../../shell/players/paths.ts';
import { RecentMatches } from '../history/PastMatches.tsx';
import { PlayedMatches } from './PlayedMatches.tsx';
import { ProfileHead } from './ProfileHead.tsx';
import { RatingGraph } from './RatingGraph.tsx';
import { Showcase } from './Showcase.tsx';
import { SideRecord } from './SideRecord.tsx';
import './profile.css';

interface ProfileActionsProps {
  profile: Profile;
  relation: Relation | undefined;
}

/** The actions that a visitor can take on another user's profile. */
function ProfileActions({ profile, relation }: ProfileActionsProps): ReactElement {
  const t = useT();
  const user = useUser();
  const [, navigate] = useLocation();
  const [dialog, setDialog] = useState<'challenge' | null>(null);
  const blocked = useKnownBlocks().some(({ id }) => id === profile.id);
  const { person, friendship, reachable = true } = relation ?? {};
  const open = !profile.closed && !blocked && reachable;

  const close = (): void => setDialog(null);
  const player = { ...profile, kind: 'account' } as const;
  return (
    <div className="actions">
      {open && person?.challengeable !== false && (
        <button className="button button--primary" onClick={() => setDialog('challenge')}>
          {t('pairing.challenge')}
        </button>
      )}
      {open && person?.watch && (
        <Link href={getMatchPath(person.watch)} className="button">
          <Icon name="eye" />
          {t('lobby.watch')}
        </Link>
      )}
      {open && friendship && friendship !== 'received' && user?.kind === 'account' && (
        <FriendButton person={profile} friendship={friendship} />
      )}
      <PlayerActions player={player} />
      {user?.moderator && !profile.moderator && (
        <ModeratorTools
          userId={profile.id}
          onDone={({ name }) => name !== profile.name && navigate(getProfilePath(name), { replace: true })}
        />
      )}
      {dialog === 'challenge' && <ChallengeDialog opponent={profile} onClose={close} />}
    </div>
  );
}

function RatingAndRecord({
  profile,
  against,
}: {
  profile: Profile;
  against: Tally | undefined;
}): ReactElement {
  const t = useT();
  const { rating, provisional, ratedMatches, record } = profile;
  return (
    <div className="profile-standing">
      {against && against.wins + against.losses + against.draws > 0 && (
        <section className="panel stack">
          <h2>{t('relation.record', { name: profile.name })}</h2>
          <p className="profile-rating">
            <strong aria-hidden="true">
              {against.wins}–{against.losses}
            </strong>{' '}
            <span className="hint">{t('profile.tally', against)}</span>
          </p>
        </section>
      )}
      <section className="panel stack">
        <h2>{t('profile.rating')}</h2>
        <p className="profile-rating">
          <strong>{rating}</strong> {provisional && <span className="tag">{t('profile.provisional')}</span>}{' '}
          <span className="hint">{t('profile.ratedMatches', { count: ratedMatches })}</span>
        </p>
        {ratedMatches > 0 ? (
          <RatingGraph profile={profile} />
        ) : (
          <Status kind="empty">{t('profile.noGraph')}</Status>
        )}
      </section>
      <section className="panel stack">
        <h2>{t('profile.record')}</h2>
        {SIDES.map((side) => (
          <SideRecord key={side} side={side} tally={record[side]} />
        ))}
      </section>
    </div>
  );
}

export default function ProfilePage(): ReactElement {
  const t = useT();
  useOnlineChanges();
  const { name = '' } = useParams();
  const user = useUser();
  const input = { params: { username: name } };
  const query = useApiQuery('GET /users/:username', input);
  const profile = query.data;
  const enabled = profile !== undefined && profile.id !== user?.id;
  const relation = useApiQuery('GET /users/:username/relation', input, { enabled });

  if (getErrorCode(query.error) === 'notFound') return <NotFoundPage text={t('profile.notFound')} />;
  if (!profile) {
    return (
      <Page title={name}>
        <QueryStatus query={query} />
      </Page>
    );
  }
  const own = user?.id === profile.id;
  return (
    <Page title={profile.name} ownHeading>
      <ProfileHead
        player={{ ...profile, kind: 'account' }}
        details={
          <>
            {profile.online && !profile.closed && (
              <span className="tag profile-online">{t('profile.online')}</span>
            )}
            {profile.isBotAccount && <span className="tag">{t('profile.bot')}</span>}
            {profile.moderator && (
              <span className="tag">
                <Icon name="shield" /> {t('profile.moderator')}
              </span>
            )}
            {profile.closed && <span className="tag">{t('moderation.closed')}</span>}
            {t('profile.since', { at: new Date(profile.createdAt) })}
          </>
        }
      >
        {!own && <ProfileActions profile={profile} relation={relation.data} />}
      </ProfileHead>
      {relation.data?.friendship === 'received' && (
        <div className="panel profile-request">
          <p>{t('friend.request', { name: profile.name })}</p>
          <FriendButton person={profile} friendship="received" />
        </div>
      )}
      {relation.data?.reachable && !relation.data.person.challengeable && (
        <p className="hint">{t('relation.friendsOnly', { name: profile.name })}</p>
      )}
      <div className="profile-body">
        <Showcase userId={profile.id} own={own} />
        <RatingAndRecord profile={profile} against={relation.data?.record} />
        <div className="profile-activity">
          <Trophies userId={profile.id} />
          {own ? <RecentMatches /> : <PlayedMatches name={profile.name} />}
        </div>
      </div>
    </Page>
  );
}
