import type { ReactElement } from 'react';
import { formatError, invalidateQueries } from '../../api/index.ts';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';

/** The placeholder for a query that has no data yet: a spinner, or the last attempt's error. */
export function QueryStatus({ query }: { query: { failureReason: unknown } }): ReactElement {
  const t = useT();
  if (!query.failureReason) return <Status kind="loading" />;

  return (
    <Status kind="error" onRetry={() => invalidateQueries()}>
      {formatError(t, query.failureReason)}
    </Status>
  );
}
