import { DatabaseSync } from 'node:sqlite';

export function executeSql(file, statements) {
  using database = new DatabaseSync(file, { timeout: 5_000 });
  database.exec(statements);
}
