import { isDeepStrictEqual } from 'node:util';

/** Compares successive results of a query, for state that changes with time or presence instead of with a request. */
export class ChangeDetector<Row extends { id: string }> {
  private previous = new Map<string, Row>();

  /** Returns the rows that were added, changed or removed since the previous call. */
  update(rows: readonly Row[]): Row[] {
    const { previous } = this;
    const current = new Map(rows.map((row) => [row.id, row]));
    this.previous = current;
    return [
      ...rows.filter((row) => !isDeepStrictEqual(row, previous.get(row.id))),
      ...previous.values().filter(({ id }) => !current.has(id)),
    ];
  }
}
