import { useEffect, useState } from 'react';

const PAGE_MS = 8000;

/** Returns `perPage` items, and advances to the next page every `PAGE_MS`. */
export function useRotatingPage<Item>(items: readonly Item[], perPage: number): readonly Item[] {
  const [tickCount, setTickCount] = useState(0);
  const pages = Math.max(1, Math.ceil(items.length / perPage));
  useEffect(() => {
    if (pages === 1) return;
    const timer = setInterval(() => setTickCount((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [pages]);
  const first = (tickCount % pages) * perPage;
  return items.slice(first, first + perPage);
}
