const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

/** Ascending. An estimate uses the first row whose `max` it does not exceed, and is rounded to that row's `step`. */
const SCALES = [
  { unit: 'minute', unitMs: MINUTE_MS, step: 1, max: 20 },
  { unit: 'minute', unitMs: MINUTE_MS, step: 5, max: 80 },
  { unit: 'hour', unitMs: HOUR_MS, step: 0.5, max: 6 },
  { unit: 'hour', unitMs: HOUR_MS, step: 1, max: 40 },
  { unit: 'day', unitMs: DAY_MS, step: 1, max: 20 },
  { unit: 'week', unitMs: 7 * DAY_MS, step: 1, max: 12 },
  { unit: 'month', unitMs: 30.44 * DAY_MS, step: 1, max: 24 },
];
const LARGEST_SCALE = { unit: 'year', unitMs: 365.25 * DAY_MS, step: 0.5 };

/** Formats a duration with no more precision than an estimate has, such as `20 minutes` or `3 weeks`. */
export function formatEstimate(language: string, ms: number, unitDisplay: 'long' | 'short' = 'long'): string {
  const { unit, unitMs, step } = SCALES.find((scale) => ms <= scale.max * scale.unitMs) ?? LARGEST_SCALE;
  const value = Math.round(ms / unitMs / step) * step;
  return value.toLocaleString(language, { style: 'unit', unit, unitDisplay });
}
