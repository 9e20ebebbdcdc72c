import { MAX_REPLAY_BYTES, parseReplay, readReplay, writeReplay } from './replay-file.ts';
import { verifyReplay } from './replay-verify.ts';
import { recordReplay } from './testing/record-replay.ts';

const replay = recordReplay(1);
const text = writeReplay(replay);
const readContent = (content) => readReplay(Buffer.from(content));
const reverseKeys = (_key, value) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).reverse())
    : value;

test.each([
  ['as it was written', text],
  ['a byte-order mark', `\ufeff${text}`],
  ['CRLF', text.replaceAll('\n', '\r\n')],
  ['tabs', JSON.stringify(replay, null, '\t')],
  ['one line', JSON.stringify(replay)],
  ['other key order', JSON.stringify(replay, reverseKeys)],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('a file opens the same, and verifies: %s', (_name, content) => {
  const result = readContent(content);
  expect(result).toEqual({ replay });
  expect(verifyReplay(result.replay)).toBeNull();
});

test('a time that a tool has rewritten with an offset is taken', () => {
  expect(readContent(text.replace('12:00:00.000Z', '13:00:00+01:00'))).toHaveProperty('replay.id', replay.id);
});

test('every event from random play is well-formed', () => {
  for (let number = 0; number < 40; number++) {
    expect(parseReplay(recordReplay(number))).toHaveProperty('replay');
  }
});

test('a file that is cut off anywhere says so', () => {
  for (let length = 1; length < text.length - 2; length += length < 600 ? 1 : 997) {
    expect(readContent(text.slice(0, length))).toEqual({ failure: { cause: 'brokenJson' } });
  }
});

test.each([
  ['empty', ' \r\n'],
  ['tooLarge', Buffer.alloc(MAX_REPLAY_BYTES + 1, ' ')],
  ['notReplay', '<!doctype html>'],
  ['notReplay', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff])],
  ['notReplay', '{"name": "a package"}'],
  ['notReplay', 'null'],
  ['notReplay', '[1]'],
  ['brokenJson', text.replace('"steps":', '"steps"')],
  ['brokenJson', text.replace('"steps":', '"steps:')],
])('the cause is named: %s', (cause, content) => {
  expect(readContent(content)).toEqual({ failure: { cause } });
});

test('a newer format is named before its fields are looked at', () => {
  expect(parseReplay({ format: replay.format, formatVersion: 2 })).toEqual({
    failure: { cause: 'newer', formatVersion: 2 },
  });
});

test.each([
  ['seed', (file) => delete file.seed],
  ['steps[3].move.type', (file) => (file.steps[3].move = { type: 'cheat' })],
  ['steps[3].move', (file) => (file.steps[3].move = null)],
  ['steps[3].events[0]', (file) => (file.steps[3].events[0] = { type: 'played', side: 'empire', card: 'x' })],
  ['steps[3].events[0]', (file) => (file.steps[3].events[0] = { type: 'constructor' })],
  ['steps[0].events[0]', (file) => delete file.steps[0].events[0].public],
])('a damaged field is named: %s', (field, damage) => {
  const file = structuredClone(replay);
  damage(file);
  expect(parseReplay(file)).toEqual({ failure: { cause: 'damaged', field } });
});

test('a file from newer rules is rejected as newerRules, and not as damaged, whatever it holds', () => {
  const file = { ...structuredClone(replay), rulesVersion: 2 };
  file.steps[3].events.push({ type: 'hyperspace' });
  file.options.targetVp = 9;
  expect(parseReplay(file)).toEqual({ failure: { cause: 'newerRules', rulesVersion: 2 } });
});
