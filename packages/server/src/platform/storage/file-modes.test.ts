import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { openStorage } from './open.ts';

const directory = mkdtempSync(path.join(tmpdir(), 'evr-directory-'));
afterAll(() => rmSync(directory, { recursive: true }));

const getFileMode = (...parts) => statSync(path.join(...parts)).mode & 0o777;
const onLinux = process.platform === 'linux' ? test : test.skip;

onLinux('a new directory, the database and its log are for their owner alone', async () => {
  const dataDir = path.join(directory, 'new', 'data');
  const { db } = await openStorage({ dataDir });
  const modes = readdirSync(dataDir).map((file) => getFileMode(dataDir, file));
  await db.destroy();
  expect(getFileMode(dataDir)).toBe(0o700);
  expect(modes).toEqual([0o600, 0o600, 0o600]);
});
