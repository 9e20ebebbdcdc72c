import type { Weekday } from '@evr/protocol';

/** 1 January 2024 was a Monday. */
export const formatWeekday = (language: string, weekday: Weekday, width: 'long' | 'short' = 'long'): string =>
  new Date(2024, 0, weekday).toLocaleDateString(language, { weekday: width });

export const getTimeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;
