/** Measures disk usage per finished match, over all tables and indexes. */
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Database, Dialect } from '../../packages/server/src/platform/storage/storage.ts';
import { mapConcurrently } from './clients.ts';
import { closeSockets, playMoves } from './benchmark-server.ts';
import { printTable, roundSignificant } from './statistics.ts';
import { startGameServer } from './game-server.ts';
import { countMoves, createRecordings } from './recordings.ts';

const MATCHES = 400;
const CONCURRENCY = 40;

/** Both stores reuse the pages that archiving frees, and neither shrinks its files automatically. */
const SIZES: Record<Dialect, (db: Database) => Promise<{ held: number; file: number }>> = {
  async sqlite(db) {
    const { rows } = await sql<{ held: number; file: number }>`
      select (page_count - freelist_count) * page_size as held, page_count * page_size as file
      from pragma_page_count, pragma_freelist_count, pragma_page_size`.execute(db);
    return rows[0] ?? { held: NaN, file: NaN };
  },
  async postgres(db) {
    const queryTotalBytes = async (): Promise<number> => {
      const { rows } = await sql<{ bytes: number }>`
        select sum(pg_total_relation_size(relid)) as bytes from pg_stat_user_tables`.execute(db);
      return rows[0]?.bytes ?? NaN;
    };
    const file = await queryTotalBytes();
    await sql`vacuum full`.execute(db);
    return { held: await queryTotalBytes(), file };
  },
};

async function measureDiskUsage(store: Dialect): Promise<Record<string, number>> {
  const recordings = createRecordings(MATCHES);
  const target = await startGameServer({ store });
  const { db } = target;
  const empty = await SIZES[store](db);
  await mapConcurrently(recordings, CONCURRENCY, async (recording) => {
    const table = await target.createMatch(recording);
    await playMoves(table);
    closeSockets(table);
  });
  const ended = performance.now();
  const unarchived = db.selectFrom('entries').select('version').where('archive', 'is', null).limit(1);
  while (await unarchived.executeTakeFirst()) await sleep(100);
  const seconds = (performance.now() - ended) / 1000;
  const full = await SIZES[store](db);
  await target.stop();
  return {
    'bytes a move': roundSignificant((full.held - empty.held) / countMoves(recordings)),
    'KB a match': roundSignificant((full.held - empty.held) / MATCHES / 1024),
    'bytes a move, with the freed room': roundSignificant((full.file - empty.file) / countMoves(recordings)),
    'last ending to its archive, s': roundSignificant(seconds),
  };
}

export async function runDiskBenchmark(): Promise<void> {
  printTable(`${MATCHES} finished matches, each with two new guests`, {
    sqlite: await measureDiskUsage('sqlite'),
    postgres: await measureDiskUsage('postgres'),
  });
}
