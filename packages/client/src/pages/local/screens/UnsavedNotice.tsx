import type { ReactElement } from 'react';
import { useStore } from '../../../base/browser/store.ts';
import { useT } from '../../../base/i18n/useT.ts';
import { savedMatches } from '../../../features/device-matches/index.ts';

export function UnsavedNotice(): ReactElement | null {
  const t = useT();
  if (!useStore(savedMatches).unsaved) return null;
  return (
    <p className="problem local-notice" role="alert">
      {t('local.unsaved')}
    </p>
  );
}
