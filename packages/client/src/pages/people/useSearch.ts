import { keepPreviousData } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { PAGE_BY_OFFSET, useApiPages } from '../../api/index.ts';

const DEBOUNCE_MS = 200;

/** Searches accounts by name. The previous result stays while the next one loads. */
export function useSearch(text: string): ReturnType<typeof useApiPages<'GET /users'>> {
  const [q, setQ] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setQ(text), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const placeholderData = q === '' ? undefined : keepPreviousData;
  return useApiPages(
    'GET /users',
    { query: { q } },
    { ...PAGE_BY_OFFSET, enabled: q !== '', placeholderData },
  );
}
