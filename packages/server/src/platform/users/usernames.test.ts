import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { foldUsername } from '@evr/protocol';
import { createTempDirectory } from '../../testing/node.ts';
import { describeWithServices } from '../../testing/services.ts';
import { migrate } from '../storage/migrate.ts';
import { openPostgres } from '../storage/postgres.ts';
import { openSqlite } from '../storage/sqlite.ts';
import { assertNameAvailable, findAccount } from './usernames.ts';

/** The keys that schema 11 stored, from the Unicode 10 table, in which the Cyrillic ш did not resemble w. */
const OLD_KEYS = { ашо: 'aшo', awo: 'awo', Коша: 'koшa', Шаша: 'шaшa' };

async function checkMigratedNames(storage) {
  const { db } = storage;
  try {
    await migrate(storage, 11);
    for (const [name, key] of Object.entries(OLD_KEYS)) {
      const account = {
        password_hash: '',
        recovery_hash: '',
        rating: 0,
        deviation: 0,
        volatility: 0,
        rated_matches: 0,
      };
      await db.insertInto('users').values({ id: name, name, kind: 'account', created_at: 0 }).execute();
      await db
        .insertInto('accounts')
        .values({ user_id: name, ...account })
        .execute();
      await db
        .insertInto('usernames')
        .values({ key, folded: foldUsername(name), user_id: name })
        .execute();
    }
    // A moderator has renamed the account Коша, and the guest "Big Fool".
    await db.updateTable('users').set({ name: 'Renamed' }).where('id', '=', 'Коша').execute();
    const renames = [
      { id: 'old', type: 'rename', subject_id: 'Коша', detail: 'Коша', at: 0 },
      { id: 'recent', type: 'rename', subject_id: 'guest', detail: 'Big Fool', at: Date.now() },
    ];
    await db.insertInto('moderator_actions').values(renames).execute();
    const name_hash = createHash('sha256').update('blg-fool').digest('hex');
    await db
      .insertInto('held_names')
      .values({ name_hash, until: Date.now() + 60_000 })
      .execute();

    await migrate(storage);

    const searchable = await db
      .selectFrom('usernames')
      .select('search_words')
      .where('search_words', 'is not', null)
      .execute();
    expect(searchable.map((row) => row.search_words).sort()).toEqual([' awo', ' ашо', ' шаша']);
    for (const name of Object.keys(OLD_KEYS)) expect((await findAccount(db, name)).id).toBe(name);
    for (const name of ['Kowa', 'Шаша\u0301', 'AWO', 'ашо', 'Big Fool', 'BigFool'])
      await expect(assertNameAvailable(db, name)).rejects.toMatchObject({ code: 'taken' });
    await expect(assertNameAvailable(db, 'Kova')).resolves.toBeUndefined();
  } finally {
    await db.destroy();
  }
}

const TITLE =
  'names from the Unicode 10 table still sign in, even two that now look alike, and block their look-alikes';

test(TITLE, async () => {
  const directory = createTempDirectory();
  await checkMigratedNames(openSqlite(directory)).finally(() => rmSync(directory, { recursive: true }));
});

describeWithServices('on PostgreSQL', (services) =>
  test(TITLE, async () => checkMigratedNames(openPostgres((await services.newSite()).DATABASE_URL, {}))),
);
