import type { ReactElement } from 'react';
import { Link, Redirect } from 'wouter';
import { useUser } from '../../api/index.ts';
import { useT } from '../../base/i18n/useT.ts';
import { Page } from '../../shell/layout/Page.tsx';
import { getProfilePath, getReturningUserPath, getSignInPath } from '../../shell/players/paths.ts';
import { PlayingAs } from '../../shell/session/PlayingAs.tsx';
import { RecentMatches } from '../history/PastMatches.tsx';
import { ProfileHead } from './ProfileHead.tsx';
import { DeviceShowcase } from './Showcase.tsx';
import './profile.css';

/** The own profile of a guest or of a visitor with no session. An account is redirected to its public profile. */
export default function GuestProfilePage(): ReactElement {
  const t = useT();
  const user = useUser();
  if (user?.kind === 'account') return <Redirect to={getProfilePath(user.name)} replace />;
  return (
    <Page title={t('nav.profile')} ownHeading>
      <ProfileHead player={user} details={<PlayingAs />} />
      <div className="profile-body">
        <div className="profile-activity">
          <DeviceShowcase />
          <section className="panel stack">
            <h2>{t('profile.keep')}</h2>
            <p>{t('profile.keep.text')}</p>
            <div className="actions">
              <Link href={getSignInPath('/me')} className="button button--primary">
                {t('profile.keep.register')}
              </Link>
              <Link href={getReturningUserPath('/me')} className="button">
                {t('account.signIn')}
              </Link>
            </div>
          </section>
        </div>
        <RecentMatches />
      </div>
    </Page>
  );
}
