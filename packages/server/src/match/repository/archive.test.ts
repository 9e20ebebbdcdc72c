import { randomUUID } from 'node:crypto';
import { pickRandom, createSeededRandom } from '@evr/game';
import { sql } from 'kysely';
import { createGuestMatch, playOn } from '../../testing/client.ts';
import { createSeededMatch, startNode } from '../../testing/node.ts';
import { describeWithServices } from '../../testing/services.ts';
import { ARCHIVE_AFTER_MS } from '../archive-jobs.ts';
import { makeMove } from '../changes.ts';

const KEYS = ['', '-', 'tab\there\nand "quotes" \u0000 \ud800'];

/** Plays a match to its end with an idempotency key for each move. Returns the request bodies. */
async function playWithKeys(table, seed) {
  const random = createSeededRandom(seed);
  const sent = [];
  for (let match = await table.empire.get(table.path); match.status === 'running';) {
    const [side] = match.view.waitingFor;
    if (match.you !== side) match = await table[side].get(table.path);
    const body = {
      move: pickRandom(random, match.legalMoves),
      version: match.version,
      key: KEYS[sent.length] ?? randomUUID(),
      entropy: ['', 'ab12'][sent.length],
    };
    sent.push({ side, body });
    match = await table[side].post(`${table.path}/moves`, body);
  }
  return sent;
}

function defineArchiveTests(createEnv) {
  let node;
  beforeAll(async () => (node = await startNode(await createEnv())));
  afterAll(() => node.stop());
  const readEntries = ({ id }) =>
    node.context.storage.db.selectFrom('entries').selectAll().where('match_id', '=', id).execute();
  async function runArchiveJob() {
    await node.passTime(ARCHIVE_AFTER_MS);
    await node.runJobs();
  }

  test('a finished match is archived into one small row, and its responses are unchanged', async () => {
    const table = await createSeededMatch(node);
    await table.empire.post(`${table.path}/chat`, { text: 'Lycka till!' });
    const due = jest.spyOn(node.context.jobRunner, 'wake').mockReturnValue();
    const sent = await playWithKeys(table, 7);
    const fetchResponses = () =>
      Promise.all(
        [table.empire, table.rebels, node.nobody].flatMap((caller) =>
          ['', '/events', '/replay', '/chat'].map(
            async (part) => (await caller.request('GET', table.path + part)).text,
          ),
        ),
      );
    const before = await fetchResponses();
    expect((await readEntries(table)).length).toBe(sent.length + 1);
    due.mockRestore();
    await runArchiveJob();

    const rows = await readEntries(table);
    expect(rows).toHaveLength(1);
    expect(rows[0].archive.length / sent.length).toBeLessThan(90);
    expect(await fetchResponses()).toEqual(before);
    for (const { side, body } of [...sent.slice(0, KEYS.length), sent.at(-1)])
      expect((await table[side].post(`${table.path}/moves`, body)).version).toBe(sent.length + 1);

    await table.empire.post(`${table.path}/rematch`);
    expect((await table.rebels.post(`${table.path}/rematch`)).rematch.next).toEqual(expect.any(String));
    expect((await node.nobody.request('GET', `${table.path}/replay`)).text).toBe(before[2]);
  });

  test('a node that is behind cannot add a move to a match that was archived', async () => {
    const table = await createGuestMatch(node.url);
    const { legalMoves, version } = await table.empire.get(table.path);
    const stale = await node.context.registry.read(table.id);
    await playOn(table, (match) => match.view.round === 1);
    await table.rebels.post(`${table.path}/resign`);
    await runArchiveJob();
    const late = makeMove(stale, 'empire', { move: legalMoves[0], version }, 0);
    expect(await node.context.store.write(stale, late)).toBeNull();
    expect(await readEntries(table)).toHaveLength(1);
  });

  test('a failure halfway loses nothing, and the job is done later', async () => {
    const { db, dialect } = node.context.storage;
    const table = await createGuestMatch(node.url);
    await playOn(table, (match) => match.view.round === 1);
    const faultStatements = {
      sqlite: [
        `create trigger broken before update on entries begin select raise(abort, 'Broken'); end`,
        'drop trigger broken',
      ],
      postgres: [
        'alter table entries add constraint broken check (archive is null) not valid',
        'alter table entries drop constraint broken',
      ],
    }[dialect];
    await sql.raw(faultStatements[0]).execute(db);
    const { version } = await table.rebels.post(`${table.path}/resign`);
    await runArchiveJob();
    expect(await readEntries(table)).toHaveLength(version);
    await sql.raw(faultStatements[1]).execute(db);
    await node.passTime(60_000);
    await runArchiveJob();
    expect(await readEntries(table)).toHaveLength(1);
  });
}

describe('archives on SQLite', () => defineArchiveTests(() => ({})));
describeWithServices('archives on PostgreSQL', (services) => defineArchiveTests(() => services.newSite()));
