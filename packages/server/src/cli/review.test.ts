import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { writeReplay } from '@evr/protocol';
import { recordReplay } from '../../../protocol/src/testing/record-replay.ts';
import { runReview } from './review.ts';

const directory = mkdtempDisposableSync(path.join(tmpdir(), 'review-'));
const text = writeReplay(
  recordReplay(4, { options: { targetVp: 3, reshuffle: 'whenEmpty' }, resignAfter: 6 }),
);
afterAll(() => directory.remove());

async function reviewContent(content) {
  const [file, lines, { log }] = [path.join(directory.path, 'replay.json'), [], console];
  writeFileSync(file, content);
  console.log = (line) => lines.push(JSON.parse(line));
  await runReview(file).finally(() => (console.log = log));
  return lines;
}

test('prints one line for each step, also for CRLF with a byte-order mark in UTF-8 or UTF-16', async () => {
  const lines = await reviewContent(text);
  expect(lines.map(({ step }) => step)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(lines[0].verdict).toMatch(/^(sound|inaccuracy|mistake|blunder)$/);
  const { winProbability } = lines[5];
  expect(lines[6]).toEqual({ step: 7, side: null, verdict: null, loss: 0, winProbability, luck: 0 });
  const windowsText = `\ufeff${text.replaceAll('\n', '\r\n')}`;
  expect(await reviewContent(windowsText)).toEqual(lines);
  expect(await reviewContent(Buffer.from(windowsText, 'utf16le'))).toEqual(lines);
});

test.each([
  ['is empty', ''],
  ['cut off', text.slice(0, 900)],
  ['not a replay', '{"steps": []}'],
  ['events of step 2', text.replace('"round":1', '"round":2')],
])('rejects a file with the message "%s"', (message, content) =>
  expect(reviewContent(content)).rejects.toThrow(message),
);

test('rejects a missing file', () =>
  expect(runReview(path.join(directory.path, 'missing'))).rejects.toThrow('there is no such file'));
