import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useTapGuard } from '../../../base/browser/tap-guard.ts';
import { getMatchPath } from '../../../base/browser/urls.ts';
import { useT } from '../../../base/i18n/useT.ts';

/** After a move in a correspondence match, links to the waiting match with the least time left. */
export function NextMatchNotice({ next, count }: { next: string; count: number }): ReactElement {
  const t = useT();
  return (
    <div className="match-notice" ref={useTapGuard<HTMLDivElement>()}>
      <span role="status">{t('match.otherTurns', { count })}</span>
      <Link href={getMatchPath(next)} className="button button--primary">
        {t('match.nextMatch')}
      </Link>
    </div>
  );
}
