import { MatchRegistry, MAX_UNPINNED_MATCHES } from './registry.ts';

test('a recently read match stays cached, unless too many unpinned matches are', async () => {
  const store = { loadSince: async (id) => ({ record: { id, status: 'running' }, entries: [] }) };
  const registry = new MatchRegistry(store, false, {}, {}, 60_000);
  registry.pinMatch('pinned');
  await registry.read('pinned');
  for (let index = 0; index < MAX_UNPINNED_MATCHES; index++) await registry.read(`match ${index}`);
  await registry.drain();
  registry.evictIdleMatches();
  expect(registry.size).toBe(MAX_UNPINNED_MATCHES + 1);

  await registry.read('excess');
  await registry.drain();
  registry.evictIdleMatches();
  expect([registry.size, registry.peek('pinned').id]).toEqual([1, 'pinned']);
});
