import type { ReactElement, ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { Icon } from '../../base/art/Icon.tsx';
import { usePreference } from '../../base/browser/preferences.ts';
import { useT } from '../../base/i18n/useT.ts';
import { useSite, useUser } from '../../api/index.ts';
import { useUnsavedCode } from '../session/unsaved-code.ts';

/** A dismissible notice, which reappears when `at` changes. */
function Notice({ name, at, children }: { name: string; at: string; children: ReactNode }): ReactNode {
  const t = useT();
  const [closedAt, setClosedAt] = usePreference(`closed.${name}`, '');
  if (closedAt === at) return null;
  return (
    <div className="site-notice" role="status">
      <p dir="auto">{children}</p>
      <button
        className="button button--quiet button--icon"
        aria-label={t('app.close')}
        onClick={() => setClosedAt(at)}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}

/** Site-wide notices, shown under the header. */
export function SiteNotices(): ReactElement {
  const t = useT();
  const user = useUser();
  const [path] = useLocation();
  const { announcement } = useSite({ poll: true });
  const unsavedCode = useUnsavedCode();

  return (
    <>
      {announcement && (
        <Notice name="announcement" at={announcement.at}>
          {announcement.text}
        </Notice>
      )}
      {user?.renamedAt && (
        <Notice name="renamed" at={user.renamedAt}>
          {t('site.renamed', { name: user.name })}
        </Notice>
      )}
      {unsavedCode && path !== '/account' && (
        <p className="site-notice">
          <Link href="/account">{t('site.saveCode')}</Link>
        </p>
      )}
    </>
  );
}
