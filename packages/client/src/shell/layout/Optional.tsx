import { Suspense, type ReactElement, type ReactNode } from 'react';
import { ErrorBoundary } from './ErrorBoundary.tsx';

interface OptionalProps {
  children: ReactNode;
  loading?: ReactNode;
  failed?: ReactNode;
}

/** Wraps lazy components, so that a failed import does not unmount the surrounding page. */
export function Optional({ children, loading = null, failed = null }: OptionalProps): ReactElement {
  return (
    <ErrorBoundary fallback={failed}>
      <Suspense fallback={loading}>{children}</Suspense>
    </ErrorBoundary>
  );
}
