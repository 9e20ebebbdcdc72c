/** The data export is streamed, so its memory and its event-loop time do not depend on how much a user has stored. */
import type { SelectQueryBuilder } from 'kysely';
import { sql } from 'kysely';

/** Few enough rows that reading, serializing or deleting them takes about a millisecond. */
export const ROWS_PER_PAGE = 100;

/** A list in the export. The next page is read only when the client has taken the previous one. */
export type ExportPages<Item = unknown> = AsyncIterable<Item[]>;

/** Reads `query` in the order of `keyColumn`, which must be unique among its rows and indexed. */
export async function* readPages<Schema, Table extends keyof Schema, Row extends object, Item = Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  keyColumn: string,
  format: (rows: Row[]) => Item[] | Promise<Item[]> = (rows) => rows as unknown as Item[],
): ExportPages<Item> {
  const key = sql.ref(keyColumn);
  const ordered = query.select(key.as('page_key')).orderBy(key).limit(ROWS_PER_PAGE);
  for (let remaining = ordered; ;) {
    const rows = (await remaining.execute()) as (Row & { page_key?: unknown })[];
    if (rows.length === 0) return;
    remaining = ordered.where(sql<boolean>`${key} > ${rows.at(-1)?.page_key}`);
    for (const row of rows) delete row.page_key;
    yield await format(rows);
  }
}

/** An item of `ExportPages` that is JSON text already. */
export class SerializedItem {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

const serializeItem = (item: unknown): string =>
  item instanceof SerializedItem ? item.text : JSON.stringify(item);

const isPaged = (value: unknown): value is ExportPages => Symbol.asyncIterator in Object(value);

/** Yields the JSON text of one object with all fields of `parts`. A field's value may be `ExportPages`. */
export async function* serializeExport(
  parts: AsyncIterable<Record<string, unknown>>,
): AsyncGenerator<string> {
  let fieldPrefix = '{';
  for await (const part of parts) {
    for (const [name, value] of Object.entries(part)) {
      if (value === undefined) continue;
      yield `${fieldPrefix}${JSON.stringify(name)}:${isPaged(value) ? '[' : JSON.stringify(value)}`;
      fieldPrefix = ',';
      if (!isPaged(value)) continue;
      let separator = '';
      for await (const page of value) {
        if (page.length === 0) continue;
        yield separator + page.map(serializeItem).join();
        separator = ',';
      }
      yield ']';
    }
  }
  yield '}';
}
