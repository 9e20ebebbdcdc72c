import { useEffect } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import { useWaitingCount } from '../inbox/useEntries.ts';
import { useSite } from '../../api/index.ts';

/** Sets the document title, prefixed with the number of waiting inbox entries. */
export function useTitle(title?: string): void {
  const t = useT();
  const site = useSite().name ?? t('app.name');
  const count = useWaitingCount();
  useEffect(() => {
    document.title = `${count > 0 ? `(${count}) ` : ''}${title ? `${title} · ` : ''}${site}`;
  }, [title, site, count]);
}
