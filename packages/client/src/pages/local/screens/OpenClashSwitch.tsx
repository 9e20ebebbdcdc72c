import type { ReactElement } from 'react';
import { useT } from '../../../base/i18n/useT.ts';
import { usePreference } from '../../../base/browser/preferences.ts';

/** The preference for playing the Clash without covers, with secrets face down. */
export const useOpenClash = (): [boolean, (open: boolean) => void] => usePreference('openClash', false);

export function OpenClashSwitch(): ReactElement {
  const t = useT();
  const [open, setOpen] = useOpenClash();
  return (
    <div>
      <label className="check">
        <input type="checkbox" checked={open} onChange={() => setOpen(!open)} />
        {t('local.openClash')}
      </label>
      <p className="hint">{t('local.openClash.hint')}</p>
    </div>
  );
}
