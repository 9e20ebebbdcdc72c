import { verifyReplay } from '@evr/protocol';
import { rmSync } from 'node:fs';
import { addSecondRules, removeSecondRules } from '../../../game/src/testing/second-rules.ts';
import { isInClash, playOn } from '../testing/client.ts';
import { createTempDirectory, createSeededMatch, startNode } from '../testing/node.ts';

const DATA_DIR = createTempDirectory();
let node;

/** Restarts the node as another release on the same database, and updates the players' URLs. */
async function restartNode(changeRelease, ...tables) {
  await node?.stop();
  changeRelease();
  node = await startNode({ DATA_DIR });
  for (const { empire, rebels } of tables) empire.url = rebels.url = node.url;
}

afterAll(async () => {
  await node.stop();
  removeSecondRules();
  rmSync(DATA_DIR, { recursive: true });
});

test('a match keeps its rules through an upgrade, and waits unharmed through a downgrade', async () => {
  await restartNode(removeSecondRules);
  const old = await createSeededMatch(node);
  await restartNode(addSecondRules, old);
  const fresh = await createSeededMatch(node, { targetVp: 5, clock: 'quick' });
  const before = await playOn(fresh, isInClash);

  async function expectPlayedUnder(table, rulesVersion, mayReady) {
    await playOn(table);
    const replay = await table.empire.get(`${table.path}/replay`);
    // Only rules version 1 allows the `ready` move.
    const readied = replay.steps.some(({ move }) => move?.type === 'ready');
    expect([replay.rulesVersion, readied, verifyReplay(replay)]).toEqual([rulesVersion, mayReady, null]);
    expect(verifyReplay({ ...replay, rulesVersion: 3 - rulesVersion })).not.toBeNull();
  }
  expect((await playOn(old, isInClash)).rulesVersion).toBe(1);

  await restartNode(removeSecondRules, old, fresh);
  const move = { move: { type: 'play' }, version: before.version };
  for (const [method, path, body] of [
    ['GET', ''],
    ['GET', '/replay'],
    ['POST', '/join'],
    ['POST', '/moves', move],
    ['POST', '/resign'],
  ]) {
    const response = await fresh.empire.request(method, fresh.path + path, body);
    expect([response.status, response.body.error.code]).toEqual([409, 'newerRules']);
  }
  const socket = await fresh.empire.connect();
  expect((await socket.ask('watch', { match: fresh.id })).error.message).toMatch(/version 2.*newer release/);
  socket.close();
  expect((await old.empire.get(old.path)).status).toBe('running');

  await restartNode(addSecondRules, old, fresh);
  expect(await fresh.empire.get(fresh.path)).toMatchObject({ version: before.version, rulesVersion: 2 });
  await expectPlayedUnder(old, 1, true);
  await expectPlayedUnder(fresh, 2, false);
});
