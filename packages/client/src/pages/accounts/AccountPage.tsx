import type { User } from '@evr/protocol';
import { useEffect, useState, type ReactElement } from 'react';
import { Link, useLocation, useSearch } from 'wouter';
import { Page } from '../../shell/layout/Page.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { BlockedList } from '../../features/moderation/index.ts';
import { SyncNotice } from '../../features/progress/index.ts';
import { Badge } from '../../shell/players/Badge.tsx';
import { getProfilePath } from '../../shell/players/paths.ts';
import { useUser } from '../../api/index.ts';
import { ApiTokens } from './ApiTokens.tsx';
import { DevicePanel } from './DevicePanel.tsx';
import { OwnData } from './OwnData.tsx';
import { RecoveryCode } from './RecoveryCode.tsx';
import { setUnsavedCode, useUnsavedCode } from '../../shell/session/unsaved-code.ts';
import { Security } from './Security.tsx';
import { Welcome } from './Welcome.tsx';
import './account.css';

/** Returns the `next` query parameter if it is a same-site path, which prevents an open redirect. */
function useNextPath(): string | null {
  const next = new URLSearchParams(useSearch()).get('next');
  return next && /^\/(\w[\w/%.-]*)?$/.test(next) ? next : null;
}

function Identity({ user }: { user: User }): ReactElement {
  const t = useT();
  return (
    <section className="panel account-identity">
      <Badge name={user.name} />
      <h2>{user.name}</h2>
      <div className="actions">
        <Link href={getProfilePath(user.name)} className="button button--primary">
          {t('account.profile')}
        </Link>
      </div>
    </section>
  );
}

export default function AccountPage(): ReactElement {
  const t = useT();
  const user = useUser();
  const next = useNextPath();
  const [, navigate] = useLocation();
  const unsaved = useUnsavedCode();
  const [deleted, setDeleted] = useState(false);
  const account = user?.kind === 'account' ? user : null;

  // Signing in, signing out and deletion replace the content, whose status message is at the top.
  useEffect(() => void scrollTo(0, 0), [user?.id, user?.kind, unsaved?.code]);

  const navigateToNext = (): void => void (next && navigate(next, { replace: true }));

  function handleCodeSaved(): void {
    setUnsavedCode(null);
    navigateToNext();
  }

  return (
    <Page title={t(account ? 'account.title' : 'account.welcome')} narrow>
      <p role="status" className={deleted && !user ? 'account-done' : 'visually-hidden'}>
        {deleted && !user && t('account.delete.done')}
      </p>
      {user?.mutedUntil && (
        <p className="problem">{t('account.muted', { until: new Date(user.mutedUntil) })}</p>
      )}
      <SyncNotice />
      {unsaved && <RecoveryCode key={unsaved.code} {...unsaved} onSaved={handleCodeSaved} />}
      {account ? <Identity user={account} /> : <Welcome guest={user} onSignedIn={navigateToNext} />}
      <div className="account-sections">
        <DevicePanel />
        {account?.isBotAccount && <ApiTokens user={account} />}
        {account && <Security user={account} />}
        {user && <OwnData user={user} onDeleted={() => setDeleted(true)} />}
      </div>
      {user && <BlockedList />}
    </Page>
  );
}
