import { GroupCommit } from './group-commit.ts';

function createGroupCommit() {
  const batches = [];
  const append = async (batch) => batches.push(batch) && batch.map(() => true);
  return { batches, commits: new GroupCommit({ append }) };
}

test('an isolated append opens no window', async () => {
  const { commits } = createGroupCommit();
  await commits.append('a');
  expect(commits.batchWindow).toBeUndefined();
});

test('appends made during a window and at its end share one commit', async () => {
  const { batches, commits } = createGroupCommit();
  await Promise.all([commits.append('a'), commits.append('b')]);
  await Promise.all([commits.batchWindow.then(() => commits.append('d')), commits.append('c')]);
  expect(batches).toEqual([
    ['a', 'b'],
    ['c', 'd'],
  ]);
});
