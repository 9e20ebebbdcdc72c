import { createModerator, createTestAccount } from '../../testing/accounts.ts';
import { waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';
import { MAX_MESSAGES_PER_ROUND, OnlineFeed } from './online-feed.ts';

const node = useNode();

test('a follower is told when somebody comes online, and every socket when the announcement changes', async () => {
  const [follower, other] = [await node.nobody.connect(), await node.nobody.connect()];
  await follower.ask('online', { follow: true });
  const arriving = await (await createTestAccount(node)).connect();
  await waitUntil(() => follower.all('onlineChange').length > 0);
  await (await createModerator(node)).ok('PUT', '/moderation/announcement', { text: 'Club night' });
  await waitUntil(() => other.received.length > 0);
  expect(other.received).toEqual([['notice', { type: 'site' }]]);
  for (const socket of [follower, other, arriving]) socket.close();
});

test('followers take turns, however often the list changes, and get nothing without a change', () => {
  const feed = new OnlineFeed();
  const sockets = Array.from({ length: MAX_MESSAGES_PER_ROUND * 3 }, () => ({
    connected: true,
    emit: jest.fn(),
  }));
  const listMessageCounts = () => sockets.map(({ emit }) => emit.mock.calls.length);
  for (const socket of sockets) feed.setFollowing(socket, true);
  feed.sendRound();
  expect(new Set(listMessageCounts())).toEqual(new Set([0]));
  for (let round = 0; round < 3; round++) {
    feed.invalidate();
    feed.sendRound();
  }
  expect(new Set(listMessageCounts())).toEqual(new Set([1]));
});
