/** The site's name, contact and announcement. The page is served with them in a `meta` element. */
import type { SiteInfo } from '@evr/protocol';
import { useBackgroundQueriesEnabled } from './background-queries.ts';
import { useApiQuery } from './queries.ts';

/** For pages without a socket, which get no `site` notice. */
const POLL_INTERVAL_MS = 300_000;

const content = globalThis.document?.querySelector<HTMLMetaElement>('meta[name=site]')?.content;
const servedSite: SiteInfo = content
  ? JSON.parse(content)
  : { name: null, contact: null, membersOnly: false };

/** The site as it was when the page was served. */
export const getSite = (): SiteInfo => servedSite;

/** Only an observer with `poll` sends requests. */
export const useSite = ({ poll = false } = {}): SiteInfo =>
  useApiQuery(
    'GET /site',
    {},
    { enabled: useBackgroundQueriesEnabled() && poll, refetchInterval: POLL_INTERVAL_MS },
  ).data ?? servedSite;
