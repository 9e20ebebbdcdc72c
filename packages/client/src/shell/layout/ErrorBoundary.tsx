import { Component, type ReactElement, type ReactNode } from 'react';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { toSiteUrl } from '../../base/browser/urls.ts';

function ErrorPage(): ReactElement {
  const t = useT();
  return (
    <main className="page page__message">
      <h1>{t('app.crashed.title')}</h1>
      <Status kind="error">{t('app.crashed.text')}</Status>
      <div className="actions">
        <button className="button button--primary" onClick={() => location.reload()}>
          {t('app.reload')}
        </button>
        <a className="button" href={toSiteUrl('/')}>
          {t('app.toHome')}
        </a>
      </div>
    </main>
  );
}

interface BoundaryProps {
  children: ReactNode;
  /** Rendered instead of `children` after an error. Defaults to `ErrorPage`. */
  fallback?: ReactNode;
}

export class ErrorBoundary extends Component<BoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    const { children, fallback = <ErrorPage /> } = this.props;
    return this.state.failed ? fallback : children;
  }
}
