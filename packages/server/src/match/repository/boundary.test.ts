import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';

const SOURCE_DIRECTORY = path.resolve(__dirname, '../..');

/** Matches a Kysely call or raw SQL that names the `matches` or the `entries` table. */
const MATCH_TABLE_QUERY =
  /(selectFrom|updateTable|deleteFrom|insertInto|mergeInto|Join|\.from|\.using|sql\.table)\(\s*\[?\s*['"`](matches|entries)\b|sql(<[^`]*>)?`[^`]*\b(from|join|update|into)\s+"?(matches|entries)\b/i;

/** The repository, the migrations, and each dialect's statement for `Storage.append`. */
const ALLOWED_FILES = /^(match\/repository\/|platform\/storage\/(migrations\/|sqlite\.ts|postgres\.ts))/;

test('only MatchRepository queries the matches and entries tables', () => {
  const filesWithQueries = globSync('**/*.ts', { cwd: SOURCE_DIRECTORY })
    .map((file) => file.replaceAll(path.sep, '/'))
    .filter((file) => !/\.test\.ts$|(^|\/)testing\//.test(file))
    .filter((file) => MATCH_TABLE_QUERY.test(readFileSync(path.join(SOURCE_DIRECTORY, file), 'utf8')));
  expect(filesWithQueries).toEqual(
    expect.arrayContaining(['match/repository/store.ts', 'platform/storage/postgres.ts']),
  );
  expect(filesWithQueries.filter((file) => !ALLOWED_FILES.test(file))).toEqual([]);
});
