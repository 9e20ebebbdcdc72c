// The scripts in this directory run before anything is installed, so they import dependencies dynamically.
import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '..');

export const resolveFromRoot = (relativePath: string): string => path.join(ROOT, relativePath);

/** All paths are relative to `ROOT`. */
interface Target {
  /** The file that holds the hash of `inputs` at the last build. */
  stamp: string;
  /** Glob patterns. */
  inputs: string[];
  outputs: string[];
}

function hashInputs(patterns: string[]): string {
  const exclude = ['**/node_modules', '**/testing', '**/*.test.*'];
  const hash = createHash('sha256');
  for (const file of globSync(patterns, { cwd: ROOT, exclude }).sort())
    hash.update(file).update(readFileSync(resolveFromRoot(file)));
  return hash.digest('hex');
}

/** Calls `build` if an input has changed since the last build or an output is missing. */
export async function buildIfStale({ stamp, inputs, outputs }: Target, build: () => unknown): Promise<void> {
  const digest = hashInputs(inputs);
  const stampFile = resolveFromRoot(stamp);
  const isComplete = [stamp, ...outputs].every((file) => existsSync(resolveFromRoot(file)));
  if (isComplete && readFileSync(stampFile, 'utf8') === digest) return;
  await build();
  mkdirSync(path.dirname(stampFile), { recursive: true });
  writeFileSync(stampFile, digest);
}
