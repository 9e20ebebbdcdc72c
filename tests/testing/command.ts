import { execFile } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const CLI = path.resolve(__dirname, '../../dist/cli.js');

/** Runs the built CLI and resolves with its exit code and output. */
export function runCommand(args, env = {}) {
  const options = { env: { HOST: '127.0.0.1', PORT: '0', ...env }, timeout: 60_000 };
  return new Promise((resolve) => {
    execFile(process.execPath, [CLI, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
  });
}

/** Matcher for a failed `runCommand`: exit code 1, empty stdout, and one stderr line that matches `pattern`. */
export const matchCommandError = (pattern) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^[^\\n]*${pattern}[^\\n]*\\n$`)),
});

/** Returns a function that resolves paths in a temporary directory, which is removed after the file's tests. */
export function useTempDirectory() {
  let directory;
  beforeAll(() => void (directory = mkdtempSync(path.join(tmpdir(), 'evr-command-'))));
  // The backup process of a killed server may still be writing.
  afterAll(() => rm(directory, { recursive: true, force: true, maxRetries: 20 }));
  return (...names) => path.join(directory, ...names);
}
