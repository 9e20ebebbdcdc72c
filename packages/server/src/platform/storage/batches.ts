/** Keeps each statement within both databases' parameter limits. */
const ROWS_PER_STATEMENT = 500;

/** Splits `items` into batches of at most `size`. */
export function* splitIntoBatches<T>(items: readonly T[], size = ROWS_PER_STATEMENT): Generator<T[]> {
  for (let from = 0; from < items.length; from += size) yield items.slice(from, from + size);
}
