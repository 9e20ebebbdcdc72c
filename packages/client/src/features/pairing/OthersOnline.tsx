import type { ReactElement } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import { useApiQuery, useOnlineChanges } from '../../api/index.ts';

/** Shows the number of other users online. While loading it renders a blank line, to avoid a layout shift. */
export function OthersOnline(): ReactElement {
  const t = useT();
  useOnlineChanges();
  const count = useApiQuery('GET /online/count').data?.others;
  return <small>{count === undefined ? '\u00a0' : t('others.online', { count })}</small>;
}
