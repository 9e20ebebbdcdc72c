/** The API's two kinds of paging, as options for `useApiPages`. */

export const PAGE_SIZE = 20;

/** For a list that takes `limit` and `before`. */
export const pageByCursor = <Page>(
  getItems: (page: Page) => readonly { id: string }[],
  limit = PAGE_SIZE,
): { getNextQuery: (page: Page) => { before: string | undefined } | undefined } => ({
  getNextQuery: (page) => (getItems(page).length < limit ? undefined : { before: getItems(page).at(-1)?.id }),
});

/** For a list that takes `offset` and returns `next`. */
export const PAGE_BY_OFFSET = {
  getNextQuery: ({ next }: { next: number | null }): { offset: number } | undefined =>
    next === null ? undefined : { offset: next },
};

/** Keeps one item for each key. Pages by offset overlap if the list changes between two requests. */
export const removeDuplicates = <Item>(items: readonly Item[], getKey: (item: Item) => string): Item[] => [
  ...new Map(items.map((item) => [getKey(item), item])).values(),
];
