import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../art/Icon.tsx';
import { useT } from '../i18n/useT.ts';

import './status.css';

interface StatusProps {
  kind: 'loading' | 'empty' | 'error';
  title?: string;
  /** The message. The `loading` kind has a default. */
  children?: ReactNode;
  /** A button or link for the next step. */
  action?: ReactNode;
  onRetry?: () => void;
}

/** Placeholder for content that is loading, is empty or failed to load. */
export function Status({ kind, title, children, action, onRetry }: StatusProps): ReactElement {
  const t = useT();
  const text = children ?? (kind === 'loading' && !title ? t('app.loading') : null);
  return (
    <div className={`status status--${kind}`} role={kind === 'error' ? 'alert' : 'status'}>
      {kind === 'loading' ? (
        <span className="spinner" />
      ) : (
        <Icon name={kind === 'error' ? 'warning' : 'target'} />
      )}
      {title && <strong>{title}</strong>}
      {text && <div>{text}</div>}
      {onRetry && (
        <button className="button" onClick={onRetry}>
          {t('app.retry')}
        </button>
      )}
      {action}
    </div>
  );
}
