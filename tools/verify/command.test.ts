import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { verifyCommand } from './command.ts';

const text = readFileSync('tests/fixtures/replay-v1.json', 'utf8');
const { commitment, seed } = JSON.parse(text);
const directory = mkdtempSync(path.join(tmpdir(), 'evr-verify-'));
afterAll(() => rmSync(directory, { recursive: true }));

function verifyContent(content, ...options) {
  writeFileSync(path.join(directory, 'my match.json'), content);
  return verifyCommand(['my match.json', ...options], directory);
}

const matchOutcome = (code, expectedText) => ({ code, message: expect.stringContaining(expectedText) });

test('a true file passes, with a commitment in either case', async () => {
  expect(await verifyContent(text)).toEqual(matchOutcome(0, 'Give --commitment'));
  expect(await verifyContent(text, '--commitment', commitment.toUpperCase())).toEqual(
    matchOutcome(0, 'that you gave'),
  );
});

test.each([
  ['seed does not match', text.replace(seed, '0'.repeat(64))],
  ['is not legal there', text.replace('"move":{"type":"play"}', '"move":{"type":"pass"}')],
  ['The events of step', text.replace('"round":2', '"round":3')],
  ['The result is not', text.replace('"reason":"points"', '"reason":"resign"')],
  ['cut off', text.slice(0, 5000)],
  ['newer release: it has rules version 99', text.replace('"rulesVersion": 1', '"rulesVersion": 99')],
  ['newer version', text.replace('"formatVersion": 1', '"formatVersion": 99')],
])('a changed file fails with the reason: %s', async (expectedText, content) => {
  expect(await verifyContent(content)).toEqual(matchOutcome(1, expectedText));
});

test('a commitment or entropy other than the one given fails', async () => {
  expect(await verifyContent(text, '--commitment', '0'.repeat(64))).toEqual(
    matchOutcome(1, 'commitment that you gave'),
  );
  expect(await verifyContent(text, '--rebels-entropy', 'abc')).toEqual(
    matchOutcome(1, 'entropy of the rebels'),
  );
});

test('a file that is missing, a directory or huge is named as such', async () => {
  expect(await verifyCommand(['none.json'], directory)).toEqual(matchOutcome(1, 'no such file'));
  expect(await verifyCommand(['.'], directory)).toEqual(matchOutcome(1, 'a directory'));
  await verifyContent(text);
  truncateSync(path.join(directory, 'my match.json'), 2 ** 26);
  expect(await verifyCommand(['my match.json'], directory)).toEqual(matchOutcome(1, 'too large'));
});

test.each([
  [[]],
  [['a', 'b']],
  [['a', '--commitment', 'xyz']],
  [['a', '--commitment', '']],
  [['a', '--what']],
])('a wrong command gets the usage: %j', async (args) =>
  expect(await verifyCommand(args, directory)).toEqual(matchOutcome(2, 'Usage:')),
);

test('npm run verify takes a path from the directory that it was run in', () => {
  const runVerify = (...args) =>
    spawnSync('npm', ['run', '-s', 'verify', '--', ...args], { cwd: 'tests/fixtures', encoding: 'utf8' });
  expect(runVerify('replay-v1.json')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Verified'),
  });
  expect(runVerify('replay-v1.json', '--commitment', '0'.repeat(64))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Not verified'),
  });
});
