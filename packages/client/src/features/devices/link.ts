/** The code is in the URL fragment, which is not sent to servers, proxies or link previews. */
export interface ContinueLink {
  code: string;
  /** The match to open. */
  match?: string;
}

export const getContinuePath = ({ code, match }: ContinueLink): string =>
  `/continue#${code}${match ? `.${match}` : ''}`;

/** Finds the link anywhere in `text`, since a share sheet adds a message to it. */
export function parseLink(text: string): ContinueLink | null {
  const [, code, match] = /\/continue\/?#([\w-]+)(?:\.([A-Za-z0-9]+))?/.exec(text) ?? [];
  return code ? { code, match } : null;
}
