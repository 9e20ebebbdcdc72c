import { toSiteUrl } from '../../base/browser/urls.ts';
import { useLanguage } from '../../base/i18n/useT.ts';

/** Returns the URL of `path` with a `lang` parameter, which selects the language of its link preview. */
export const useSharedUrl = (path: string): string => `${toSiteUrl(path)}?lang=${useLanguage()}`;
