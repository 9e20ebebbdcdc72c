import { expose } from 'comlink';
import { createWorkerClient, WorkerLoadError } from './worker-client.ts';

const api = {
  doubleValue: (value) => 2 * value,
  waitForever: () => new Promise(() => {}),
  throwError() {
    throw new Error('failed');
  },
};

function createClient() {
  const workers = [];
  const client = createWorkerClient<typeof api>(() => {
    const { port1, port2 } = new MessageChannel();
    expose(api, port2);
    workers.push(Object.assign(port1, { terminate: jest.fn(() => port1.close()) }));
    return workers.at(-1);
  });
  return { client, workers };
}

const dispatchError = (worker, message) =>
  worker.dispatchEvent(Object.assign(new Event('error'), { message }));

test('concurrent calls share one worker, and each gets its own result', async () => {
  const { client, workers } = createClient();
  expect(workers).toHaveLength(0);
  const calls = [1, 2].map((value) => client.call((remote) => remote.doubleValue(value)));
  expect([await Promise.all(calls), workers.length]).toEqual([[2, 4], 1]);
  client.terminate();
});

test.each([
  ['a call throws', (client) => client.call((remote) => remote.throwError()).catch(() => {}), 'failed'],
  ['the worker crashes', (_, worker) => dispatchError(worker, 'crashed'), 'crashed'],
  ['the script does not load', (_, worker) => dispatchError(worker, undefined), WorkerLoadError],
])('if %s, pending calls reject and the next call starts a new worker', async (_, causeFailure, expected) => {
  const { client, workers } = createClient();
  const pending = client.call((remote) => remote.waitForever());
  void causeFailure(client, workers[0]);
  await expect(pending).rejects.toThrow(expected);
  expect(await client.call((remote) => remote.doubleValue(3))).toBe(6);
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
  client.terminate();
});
