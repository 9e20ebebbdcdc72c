import type { ReactElement } from 'react';
import { useT } from '../i18n/useT.ts';
import { LogoMark } from './LogoMark.tsx';
import type { MarkProps } from './Mark.tsx';
import './Logo.css';

/** The game's name beside the logo mark, or below it if `stacked`. It scales with the font size. */
export function Logo({ stacked = false, className = '' }: MarkProps & { stacked?: boolean }): ReactElement {
  const t = useT();
  return (
    <span className={`logo ${stacked ? 'logo--stacked' : ''} ${className}`}>
      <LogoMark className="logo__mark" />
      <span className="logo__words">
        <span className="logo__empire">{t('logo.empire')}</span>{' '}
        <span className="logo__versus">{t('logo.versus')}</span>{' '}
        <span className="logo__rebellion">{t('logo.rebellion')}</span>
      </span>
    </span>
  );
}
