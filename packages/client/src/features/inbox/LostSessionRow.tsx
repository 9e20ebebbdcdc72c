import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { Icon } from '../../base/art/Icon.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { getSignInPath } from '../../shell/players/paths.ts';
import { dismissLostSession, type LostSession } from '../../api/index.ts';

/** Explains why the session ended. */
export function LostSessionRow({ lost: { name, kind, reason } }: { lost: LostSession }): ReactElement {
  const t = useT();
  const [path] = useLocation();
  const cause = reason === 'closed' ? 'closed' : kind;
  return (
    <li className="inbox-row" data-kind="lostSession">
      <Icon name="warning" />
      <p className="inbox-row__text" role="alert">
        {t(`inbox.lostSession.${cause}`, { name })}
      </p>
      {cause === 'account' && path !== '/account' && (
        <Link href={getSignInPath(path)} className="button button--primary">
          {t('account.signIn')}
        </Link>
      )}
      <button
        className="button button--quiet button--icon"
        aria-label={t('app.close')}
        onClick={dismissLostSession}
      >
        <Icon name="close" />
      </button>
    </li>
  );
}
