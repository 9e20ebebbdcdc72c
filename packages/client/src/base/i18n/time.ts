import type { Translate } from './useT.ts';

/** Formats as `2:05`, or as whole hours from 60 minutes. Seconds round up, so that 0:00 means that time has expired. */
export function formatClockTime(t: Translate, milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return t('match.hours', { hours: Math.floor(minutes / 60) });
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}
