import { glob, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

/** Excludes index.html, which the server rewrites. */
const COMPRESSIBLE_FILES = '**/*.{js,css,svg,json,jsonl,webmanifest}';

/** Qualities 10 and 11 are many times slower. */
const BROTLI_OPTIONS = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

/** Writes a `.gz` and a `.br` file beside each text file, so that the server never compresses at run time. */
export async function precompress(outputDirectory: string): Promise<void> {
  const names = await Array.fromAsync(glob(COMPRESSIBLE_FILES, { cwd: outputDirectory }));
  await Promise.all(
    names.map(async (name) => {
      const file = path.join(outputDirectory, name);
      const content = await readFile(file);
      await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
      await writeFile(`${file}.br`, await promisify(brotliCompress)(content, BROTLI_OPTIONS));
    }),
  );
}
