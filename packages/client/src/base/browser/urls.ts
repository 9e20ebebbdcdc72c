/** Resolves `path` to an absolute URL under the site's base path. */
export const toSiteUrl = (path: string): string => new URL(path.replace(/^\//, ''), document.baseURI).href;

/** The site's base path, without a trailing slash. */
export const getBasePath = (): string => new URL('.', document.baseURI).pathname.replace(/\/$/, '');

export const getMatchPath = (id: string): string => `/m/${id}`;
