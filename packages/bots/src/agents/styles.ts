/** The campaign's playing styles, weakest first. They are stored with matches and stars, so never rename one. */
export const STYLES = [
  'reckless',
  'timid',
  'drilled',
  'attacker',
  'hoarder',
  'bluffer',
  'scout',
  'spender',
  'jammer',
  'spy',
  'reader',
  'master',
] as const;

export type Style = (typeof STYLES)[number];
