import { ApiError } from '../../api/index.ts';
import { toSingleLine, Outbox } from './outbox.ts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function createControlledOutbox() {
  const calls = [];
  const post = (request) => new Promise((resolve, reject) => calls.push({ request, resolve, reject }));
  return {
    calls,
    outbox: new Outbox(post),
    said: () => calls.map(({ request }) => request.text ?? request.phrase),
  };
}

test('lines added while a request is in flight are sent in order', async () => {
  const { calls, outbox, said: getSentTexts } = createControlledOutbox();
  for (const words of [{ text: 'one' }, { phrase: 'oops' }, { phrase: 'oops' }, { text: 'two' }])
    outbox.add(words);
  expect(getSentTexts()).toEqual(['one']);
  for (const index of [0, 1, 2]) {
    calls[index].resolve();
    await jest.advanceTimersByTimeAsync(0);
  }
  expect([getSentTexts(), outbox.lines.get()]).toEqual([['one', 'oops', 'two'], []]);
});

test('a line received from the server counts as sent although its response is lost', async () => {
  const { calls, outbox, said: getSentTexts } = createControlledOutbox();
  outbox.add({ text: 'one' });
  outbox.add({ text: 'two' });
  outbox.confirm([{ id: `abc${calls[0].request.key}` }]);
  calls[0].reject(new ApiError('offline'));
  await jest.advanceTimersByTimeAsync(10_000);
  expect(getSentTexts()).toEqual(['one', 'two']);
  expect(outbox.lines.get()).toEqual([{ request: calls[1].request }]);
});

test('a failed line is kept with its error, and a retry uses the same key', async () => {
  const post = jest.fn().mockRejectedValue(new ApiError('offline'));
  const outbox = new Outbox(post);
  outbox.add({ text: 'one' });
  await jest.advanceTimersByTimeAsync(60_000);
  const [{ request, failure }] = outbox.lines.get();
  expect([post.mock.calls.flat(), failure.cause.code]).toEqual([[request], 'offline']);

  post.mockResolvedValue({});
  outbox.retry(request.key);
  await jest.advanceTimersByTimeAsync(0);
  expect([post.mock.calls.length, outbox.lines.get()]).toEqual([2, []]);
});

test('pasted text becomes one line, and keeps its emoji', () => {
  expect(toSingleLine('\ta\tb\r\nc\u202e 👩‍🚀 ')).toBe('a b c 👩‍🚀');
});
