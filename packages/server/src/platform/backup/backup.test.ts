import path from 'node:path';
import { createBackup } from './backup.ts';

test('a backup into a directory that is not there names the directory', async () => {
  const directory = path.join(__dirname, 'no-such-directory');
  const backup = createBackup({ dataDir: __dirname }, path.join(directory, 'copy.sqlite'), () => undefined);
  await expect(backup).rejects.toThrow(`There is no directory ${directory}. Make it first.`);
});
