/** The browser's regional variant of `language`, because date formats differ by region (12/25 and 25/12). */
export const getDateLocale = (language: string): string =>
  globalThis.navigator?.languages?.find((tag) => tag.split('-')[0] === language) ?? language;
