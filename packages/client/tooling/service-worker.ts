import { createHash } from 'node:crypto';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { transformWithOxc } from 'vite';

const SOURCE_FILE = path.join(import.meta.dirname, '../src/shell/pwa/service-worker.ts');

/** The page is cached as the server renders it, and only crawlers fetch the preview. */
const NOT_PRECACHED = /^index\.html$|^preview/;

/** Writes `sw.js` with the list of built files and their hash, so that any change installs a new worker. */
export async function writeServiceWorker(outputDirectory: string): Promise<void> {
  const files = globSync('**/*.*', { cwd: outputDirectory })
    .map((file) => file.replaceAll(path.sep, '/'))
    .sort();
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(path.join(outputDirectory, file)));
  const release = {
    id: hash.digest('hex').slice(0, 16),
    files: files.filter((file) => !NOT_PRECACHED.test(file)),
  };
  const { code } = await transformWithOxc(readFileSync(SOURCE_FILE, 'utf8'), SOURCE_FILE);
  const script = code.replace(/^export \{\};?$/m, '');
  writeFileSync(
    path.join(outputDirectory, 'sw.js'),
    `const RELEASE = ${JSON.stringify(release)};\n${script}`,
  );
}
