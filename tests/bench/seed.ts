/** Fills a database with bulk SQL. The rows of matches are copies of two that the server itself has stored. */
import { sql } from 'kysely';
import { createTestAccount, createRunningMatch } from '../../packages/server/src/testing/accounts.ts';
import { playOn } from '../../packages/server/src/testing/client.ts';

/** The fields after `matches` belong to the heavy user, or to a list that only grows with the site. */
export const SIZES = {
  small: {
    accounts: 300,
    matches: 2_000,
    own: 50,
    running: 5,
    friends: 10,
    records: 50,
    chat: 200,
    swiss: 8,
  },
  big: {
    accounts: 20_000,
    matches: 200_000,
    own: 5_000,
    running: 200,
    friends: 300,
    records: 5_000,
    chat: 245_000,
    swiss: 256,
  },
};

export const HEAVY_NAME = 'Heavy';
/** The heavy user's first running match, which holds the spectators' chat. */
export const CHAT_MATCH_ID = 'running1';

/** Inserts `count` rows. `columns` has SQL expressions of `n`, which counts from 1. */
async function insertRows(db, table, count, columns, from = '') {
  const statement = `insert into ${table} (${Object.keys(columns).join()})
    with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${count})
    select ${Object.values(columns).join()} from numbers ${from}`;
  await sql.raw(statement).execute(db);
}

/** Inserts `count` copies of the rows whose `keyColumn` is `key`, with `columns` replaced. */
async function copyRows(db, table, [keyColumn, key], count, columns) {
  const row = await db.selectFrom(table).selectAll().where(keyColumn, '=', key).executeTakeFirstOrThrow();
  const copied = Object.keys(row).flatMap((name) => (name === 'seq' ? [] : [[name, `original.${name}`]]));
  const from = `cross join (select * from ${table} where ${keyColumn} = '${key}') as original`;
  await insertRows(db, table, count, { ...Object.fromEntries(copied), ...columns }, from);
}

async function insertAccounts(db, { accounts, friends }, heavyId, originalId) {
  const [now, user_id] = [Date.now(), `'user' || n`];
  await copyRows(db, 'users', ['id', originalId], accounts, {
    id: user_id,
    name: `'Member ' || n`,
    created_at: `${now} - n`,
  });
  await copyRows(db, 'usernames', ['user_id', originalId], accounts, {
    user_id,
    key: `'member' || n`,
    folded: `'member ' || n`,
    search_words: `' member ' || n`,
  });
  await copyRows(db, 'accounts', ['user_id', originalId], accounts, {
    user_id,
    rating: '1000 + n * 7919 % 1000',
    deviation: 60,
    opponents: 3,
    rated_matches: 20,
    rated_at: now,
    ranked_until: `case when n % 4 > 0 then ${now + 30 * 86_400_000} end`,
  });
  for (const [first, second] of [
    [`'${heavyId}'`, user_id],
    [user_id, `'${heavyId}'`],
  ])
    await insertRows(db, 'friendships', friends, { user_id: first, other_id: second, accepted: 1, at: now });
}

async function insertMatches(db, { accounts, matches, own, running }, heavyId, originals) {
  const selectAccount = (offset) => `'user' || (1 + (n + ${offset}) % ${accounts})`;
  const [heavy, now, step] = [`'${heavyId}'`, Date.now(), matches / own];
  const empire_id = `case when n % ${step} = 0 then ${heavy} else ${selectAccount(0)} end`;
  await copyRows(db, 'matches', ['id', originals.finished], matches, {
    id: `'finished' || n`,
    empire_id,
    creator_id: empire_id,
    rebels_id: selectAccount(`1 + n / ${accounts}`),
    rated: 1,
    visibility: `case when n % 7 < 5 then 'public' else 'private' end`,
    finished_at: `${now - matches} + n`,
  });
  const ownMatchId = `'finished' || (n * ${step})`;
  await copyRows(db, 'entries', ['match_id', originals.finished], own, { match_id: ownMatchId });
  await insertRows(db, 'rating_changes', own, {
    user_id: heavy,
    number: 'n',
    match_id: ownMatchId,
    old_rating: 1500,
    new_rating: 1510,
    at: now,
  });
  await db.updateTable('accounts').set({ rated_matches: own }).where('user_id', '=', heavyId).execute();
  await insertRows(db, 'chat', own, {
    id: `'own' || n`,
    match_id: ownMatchId,
    user_id: heavy,
    side: `'empire'`,
    text: `'Good game'`,
    at: now,
  });
  await copyRows(db, 'matches', ['id', originals.running], running, {
    id: `'running' || n`,
    empire_id: heavy,
    creator_id: heavy,
    rebels_id: selectAccount(0),
    visibility: `'public'`,
  });
  await copyRows(db, 'entries', ['match_id', originals.running], running, { match_id: `'running' || n` });
}

async function insertUserContent(db, { accounts, matches, records, chat }, heavyId) {
  const [user_id, at] = [`'user' || (1 + n % ${accounts})`, Date.now()];
  await insertRows(db, 'chat', chat, {
    id: `'line' || n`,
    match_id: `'${CHAT_MATCH_ID}'`,
    user_id,
    text: `'What a move'`,
    at,
  });
  await insertRows(db, 'progress', records, {
    user_id: `'${heavyId}'`,
    key: `'match/' || n`,
    seq: 'n',
    at,
    bytes: 1_200,
    data: `'"${'x'.repeat(1_150)}"'`,
  });
  await insertRows(db, 'reports', matches / 200, {
    id: `'report' || n`,
    reporter_id: `'${heavyId}'`,
    subject_id: user_id,
    match_id: `'finished' || n`,
    reason: `'abuse'`,
    status: `'open'`,
    at,
  });
}

export async function seedSite(node, size) {
  const { db } = node.context.storage;
  const heavy = await createTestAccount(node, HEAVY_NAME);
  const players = [await createTestAccount(node, 'Ada'), await createTestAccount(node, 'Bo')];
  const [finished, running] = [await createRunningMatch(...players), await createRunningMatch(...players)];
  await playOn(finished);
  // A snapshot is rewritten at every 32nd version, so this leaves the mean number of patches.
  await playOn(running, ({ version }) => version >= 48);
  await node.passTime(5_000);
  await node.runJobs();
  await node.withoutBackgroundWork(async () => {
    await insertAccounts(db, size, heavy.user.id, players[0].user.id);
    await insertMatches(db, size, heavy.user.id, { finished: finished.id, running: running.id });
    await insertUserContent(db, size, heavy.user.id);
    if (node.context.storage.dialect === 'postgres') await sql`vacuum analyze`.execute(db);
  });
}
