import type { DatabaseSync, SQLInputValue } from 'node:sqlite';

/** Returns the first column of each row of `query`. */
export const selectColumn = <T>(database: DatabaseSync, query: string, ...parameters: SQLInputValue[]): T[] =>
  database
    .prepare(query)
    .all(...parameters)
    .map((row) => Object.values(row)[0] as T);

export const getSqliteSchemaVersion = (database: DatabaseSync): number =>
  selectColumn<number | null>(database, 'select max(number) from migrations')[0] ?? 0;

export function assertSqliteIntegrity(database: DatabaseSync): void {
  if (selectColumn(database, 'pragma quick_check')[0] !== 'ok') throw new Error('it is damaged');
}
