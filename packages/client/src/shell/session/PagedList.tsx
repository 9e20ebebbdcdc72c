import type { InfiniteData, UseInfiniteQueryResult } from '@tanstack/react-query';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { formatError } from '../../api/index.ts';
import { QueryStatus } from './QueryStatus.tsx';

type PagedQuery<Page> = UseInfiniteQueryResult<InfiniteData<Page>>;

/** Loads the next page of `query`. Renders nothing after the last page. */
export function MoreButton({ query }: { query: PagedQuery<unknown> }): ReactNode {
  const t = useT();
  const { hasNextPage, isFetchingNextPage, isFetchNextPageError, failureReason, fetchNextPage } = query;
  if (!hasNextPage) return null;
  const error = (isFetchingNextPage || isFetchNextPageError) && failureReason;
  return (
    <>
      <ErrorMessage text={error ? formatError(t, error) : null} />
      <button
        className="button"
        aria-disabled={isFetchingNextPage}
        onClick={() => isFetchingNextPage || fetchNextPage()}
      >
        {t('app.more')}
      </button>
    </>
  );
}

interface PagedListProps<Page, Item> {
  query: PagedQuery<Page>;
  getItems: (page: Page) => readonly Item[];
  className: string;
  empty: string;
  /** Renders one `li`. */
  children: (item: Item) => ReactNode;
}

export function PagedList<Page, Item extends { id: string }>(
  props: PagedListProps<Page, Item>,
): ReactElement {
  const { query, getItems, className, empty, children } = props;
  if (!query.data) return <QueryStatus query={query} />;
  const items = query.data.pages.flatMap(getItems);
  if (items.length === 0) return <Status kind="empty">{empty}</Status>;
  return (
    <>
      <ul className={className}>
        {items.map((item) => (
          <Fragment key={item.id}>{children(item)}</Fragment>
        ))}
      </ul>
      <MoreButton query={query} />
    </>
  );
}
