import { getPrimarySubtag } from '@evr/i18n';
import type { ReactElement } from 'react';
import { Icon } from '../../base/art/Icon.tsx';
import { setLanguage, LANGUAGES, getLanguageName } from '../../base/i18n/languages.ts';
import { useLanguage, useT } from '../../base/i18n/useT.ts';
import './language-switch.css';

/** A transparent native `select` over a button that shows the language's name or, if `compact`, its code. */
export function LanguageSwitch({ compact }: { compact?: boolean }): ReactElement {
  const t = useT();
  const current = useLanguage();
  return (
    <div className={`button button--quiet language-switch ${compact ? 'language-switch--compact' : ''}`}>
      <Icon name="globe" />
      <span aria-hidden="true">
        {compact ? getPrimarySubtag(current).toUpperCase() : getLanguageName(current)}
      </span>
      <select
        aria-label={t('app.language')}
        value={current}
        onChange={(event) => setLanguage(event.target.value)}
      >
        {LANGUAGES.map((language) => (
          <option key={language} value={language} lang={language}>
            {getLanguageName(language)}
          </option>
        ))}
      </select>
    </div>
  );
}
