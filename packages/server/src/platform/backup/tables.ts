/** Tables and columns are introspected, so that a copy includes everything that any migration adds. */
import type { DatabaseSync } from 'node:sqlite';
import { selectColumn } from '../storage/sqlite-inspect.ts';

export const listTables = (database: DatabaseSync): string[] =>
  selectColumn(
    database,
    "select name from sqlite_schema where type = 'table' and name not like 'sqlite_%' and name != 'migrations'",
  );

export const listColumns = (database: DatabaseSync, table: string): string[] =>
  selectColumn(database, 'select name from pragma_table_info(?)', table);
