/**
 * Fails for any column with a user's id that export, deletion or merge leaves out. The columns come from the schema,
 * so a new table is tested without a change here: give its feature `userData` hooks, or list it below with the reason.
 */
import { MODERATION_KEPT_DAYS } from '@evr/protocol';
import { hashToken } from '../../platform/users/user-service.ts';
import { createRunningMatch, createTestAccount, createWonMatch } from '../../testing/accounts.ts';
import { createTestGuest } from '../../testing/client.ts';
import { startNode } from '../../testing/node.ts';
import { describeWithServices } from '../../testing/services.ts';
import { serializeExport } from '../../platform/users/export-pages.ts';

/** Every other column whose name ends in `_id` or `_by` holds a user's id. */
const OTHER_ID_COLUMNS = [
  'match_id',
  'node_id',
  'origin_id',
  'report_id',
  'season_id',
  'series_id',
  'tournament_id',
];

/** Each pattern matches `table.column`. */
const NOT_EXPORTED = [
  // It would reveal who has blocked or reported the user.
  /^(blocks\.blocked_id|reports\.subject_id)$/,
  // A moderator's actions are data about their subjects.
  /^moderator_actions\.moderator_id$/,
  // These repeat what the export has under matches and tournament pairings.
  /^(series\.forfeited_by|tournament_corrections\.)/,
];
const NOT_ERASED = [
  // Opponents' results and standings point to the user's row, which is nameless.
  /^(matches|series|tournament_entrants|tournament_pairings|tournament_corrections)\.|^(tournaments|seasons)\.organiser_id$/,
  // So do the moderators' log, and reports about others. Their free text is erased.
  /^moderator_actions\.|^reports\.reporter_id$/,
];
const NOT_MERGED = [
  // Only accounts have these rows.
  /^(accounts|usernames|rating_changes|friendships|webhooks|club_webhook)\.|\.(moderator_id|organiser_id)$/,
  // The guest stays signed in on other devices, and a push subscription belongs to its session.
  /^(sessions|push_subscriptions)\./,
  // They are copied, so that they still apply to the guest.
  /^blocks\./,
];

const excludeColumns = (names, patterns) =>
  names.filter((name) => !patterns.some((pattern) => pattern.test(name)));

function defineUserDataTests(createEnv) {
  let node, db, columns;
  let placeholder = 1_000;

  beforeAll(async () => {
    node = await startNode(await createEnv());
    db = node.context.storage.db;
    columns = (await db.introspection.getTables()).flatMap((table) =>
      table.columns
        .filter(({ name }) => /_(id|by)$/.test(name) && !OTHER_ID_COLUMNS.includes(name))
        .map(({ name }) => ({ table, column: name, name: `${table.name}.${name}` })),
    );
  });
  afterAll(() => node.stop());

  async function listColumnsWithUser({ user }) {
    const names = [];
    for (const { table, column, name } of columns)
      if (await db.selectFrom(table.name).selectAll().where(column, '=', user.id).executeTakeFirst())
        names.push(name);
    return names;
  }

  /** Creates the rows that refer to each other through the API. */
  async function playMatches(guest) {
    const [opponent, organiser] = [await createTestAccount(node), await createTestAccount(node)];
    await createWonMatch(guest, opponent);
    const { path } = await createRunningMatch(opponent, guest, { bestOf: 3 });
    await guest.post(`/series/${(await guest.get(path)).series.id}/resign`);
    await guest.ok('PATCH', '/me/preferences', { language: 'sv' });
    await guest.post('/progress', { records: [{ kind: 'star', id: 'one', at: 1, data: '{}' }] });
    const { id } = await organiser.post('/tournaments', { name: 'League', format: 'roundRobin' });
    for (const player of [guest, opponent, organiser]) await player.post(`/tournaments/${id}/join`);
    await organiser.post(`/tournaments/${id}/start`);
    await node.runJobs();
    return id;
  }

  /** Inserts a row with the guest's id in `column`, and placeholders in the other required columns. */
  async function insertPlaceholderRow({ table, column }, guest, fixedValues) {
    const otherId = (await createTestGuest(node.url)).user.id;
    const getValue = (name) =>
      fixedValues[name] ?? (columns.some((each) => each.column === name) ? otherId : String(placeholder++));
    const required = table.columns.filter(
      (each) => !each.isNullable && !each.hasDefaultValue && !each.isAutoIncrementing,
    );
    const keys = table.columns.filter(({ name }) => name === 'id');
    const row = Object.fromEntries([...required, ...keys].map(({ name }) => [name, getValue(name)]));
    await db
      .insertInto(table.name)
      .values({ ...row, [column]: guest.user.id })
      .execute();
  }

  /**
   * Calls `check` with a guest whose id is in every column but those that match `skippedPatterns`. Background work is
   * suspended meanwhile, because it would delete some placeholder rows.
   */
  async function withFilledColumns(skippedPatterns, check) {
    const guest = await createTestGuest(node.url);
    const fixedValues = {
      tournament_id: await playMatches(guest),
      token_hash: hashToken(guest.token),
      accepted: 0,
    };
    await node.withoutBackgroundWork(async () => {
      const filled = await listColumnsWithUser(guest);
      for (const each of columns)
        if (!filled.includes(each.name) && excludeColumns([each.name], skippedPatterns).length > 0)
          await insertPlaceholderRow(each, guest, fixedValues);
      await check(guest);
    });
    return guest;
  }

  test('the export depends on every such column', async () => {
    const uncovered = [];
    await withFilledColumns(NOT_EXPORTED, async ({ user }) => {
      const exportData = async (database) =>
        (await Array.fromAsync(serializeExport(node.context.userData.export(database, user.id)))).join('');
      for (const { table, column, name } of columns) {
        const transaction = await db.startTransaction().execute();
        try {
          const before = await exportData(transaction);
          await transaction.deleteFrom(table.name).where(column, '=', user.id).execute();
          if ((await exportData(transaction)) === before) uncovered.push(name);
        } finally {
          await transaction.rollback().execute();
        }
      }
    });
    expect(excludeColumns(uncovered, NOT_EXPORTED)).toEqual([]);
  });

  test("a merge leaves the guest's id in none", async () => {
    const account = await createTestAccount(node);
    const guest = await withFilledColumns(NOT_MERGED, ({ token }) =>
      account.post('/me/adoptions', { token }),
    );
    expect(excludeColumns(await listColumnsWithUser(guest), NOT_MERGED)).toEqual([]);
  });

  test("deletion leaves the user's id in none, after the retention period", async () => {
    const guest = await withFilledColumns(NOT_ERASED, (caller) => caller.post('/me/deletion'));
    await node.passTime(MODERATION_KEPT_DAYS * 24 * 3_600_000);
    await node.runJobs();
    expect(excludeColumns(await listColumnsWithUser(guest), NOT_ERASED)).toEqual([]);
  });
}

describe('on SQLite', () => defineUserDataTests(() => ({})));
describeWithServices('on PostgreSQL', (services) => defineUserDataTests(() => services.newSite()));
