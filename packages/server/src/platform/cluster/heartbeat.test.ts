import { useNode } from '../../testing/node.ts';

const node = useNode();

test('a stall costs no site time, and the time that a node has used does not go back', async () => {
  const { heartbeat, storage } = node.context;
  await heartbeat.stop();
  await heartbeat.beat();
  const { confirmed } = heartbeat;
  await storage.db
    .updateTable('heartbeat')
    .set((set) => ({ beat_at: set('beat_at', '-', 10_000) }))
    .execute();
  jest.spyOn(performance, 'now').mockReturnValueOnce(performance.now() + 10_000);
  const during = heartbeat.now();
  await heartbeat.beat();
  expect([during, heartbeat.now(), heartbeat.confirmed]).toEqual([confirmed + 2_500, during, confirmed]);
});
