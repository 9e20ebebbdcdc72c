import type { ReactElement } from 'react';
import { useT } from '../i18n/useT.ts';

/** Fallback for a component whose chunk failed to load. Only a reload retries the import. */
export function ReloadButton(): ReactElement {
  return (
    <button className="button" onClick={() => location.reload()}>
      {useT()('app.reload')}
    </button>
  );
}
