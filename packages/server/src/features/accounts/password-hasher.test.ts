import { scrypt } from 'node:crypto';
import { Deadline } from '../../platform/limits/deadline.ts';
import { Limits, RATES } from '../../platform/limits/limits.ts';
import { throttleBySecret } from './login-throttle.ts';
import { PasswordHasher } from './password-hasher.ts';

jest.mock('node:crypto', () => ({ ...jest.requireActual('node:crypto'), scrypt: jest.fn() }));

const yieldToEventLoop = () => new Promise(setImmediate);
const finishScryptCall = (call) => scrypt.mock.calls[call][4](null, Buffer.alloc(32));

const getHashedPasswords = () => scrypt.mock.calls.map(([password]) => password);

function createRequester(address = 'hall') {
  const controller = new AbortController();
  const deadline = new Deadline(60_000, () => undefined);
  return { address, deadline, getAbortSignal: () => controller.signal, disconnect: () => controller.abort() };
}

beforeEach(() => scrypt.mockClear());

test("a name with no account costs the same work as a real hash, at OWASP's parameters", async () => {
  const passwords = new PasswordHasher(new Limits(true));
  const operation = Promise.all([
    passwords.hashPassword(createRequester(), 'one'),
    passwords.verifyPassword(createRequester(), 'other', undefined),
  ]);
  await yieldToEventLoop();
  expect(scrypt.mock.calls.map((call) => call[3])).toEqual(
    Array(2).fill(expect.objectContaining({ N: 2 ** 17, r: 8, p: 1 })),
  );
  [0, 1].forEach(finishScryptCall);
  expect((await operation)[1]).toBe(false);
});

test('two hashes run concurrently, 300 per address queue, and further ones are rejected', async () => {
  const passwords = new PasswordHasher(new Limits(true));
  const hashes = Array.from({ length: 302 }, () => passwords.hashPassword(createRequester(), 'same'));
  await expect(passwords.hashPassword(createRequester(), 'one too many')).rejects.toMatchObject({
    code: 'tooMany',
  });
  for (let call = 0; call < 302; call++) {
    await yieldToEventLoop();
    expect(scrypt).toHaveBeenCalledTimes(Math.min(call + 2, 302));
    finishScryptCall(call);
  }
  expect(new Set(await Promise.all(hashes)).size).toBe(302);
});

test('a full queue for one address neither rejects nor delays another address', async () => {
  const passwords = new PasswordHasher(new Limits(true));
  for (let count = 0; count < 302; count++) void passwords.hashPassword(createRequester(), 'hall');
  void passwords.hashPassword(createRequester('home'), 'home');
  await yieldToEventLoop();
  [0, 1].forEach(finishScryptCall);
  await yieldToEventLoop();
  expect(getHashedPasswords()).toEqual(['hall', 'hall', 'hall', 'home']);
});

test('an aborted request leaves the queue, runs no hash and is refunded its attempt', async () => {
  const limits = new Limits(true);
  const passwords = new PasswordHasher(limits);
  const running = ['one', 'two'].map((password) => passwords.hashPassword(createRequester(), password));
  const disconnectedRequester = createRequester();
  const abortedChecks = Array.from({ length: RATES.guesses.points }, () =>
    throttleBySecret(limits, 'device', () => passwords.verifyPassword(disconnectedRequester, 'left')),
  );
  await yieldToEventLoop();
  disconnectedRequester.disconnect();
  for (const each of abortedChecks) await expect(each).rejects.toThrow('closed');
  await expect(passwords.hashPassword(disconnectedRequester, 'left before')).rejects.toThrow('closed');
  const retriedCheck = throttleBySecret(limits, 'device', () =>
    passwords.verifyPassword(createRequester(), 'back'),
  );
  await yieldToEventLoop();
  [0, 1].forEach(finishScryptCall);
  await Promise.all(running);
  await yieldToEventLoop();
  expect(getHashedPasswords()).toEqual(['one', 'two', 'back']);
  finishScryptCall(2);
  expect(await retriedCheck).toBe(false);
});
