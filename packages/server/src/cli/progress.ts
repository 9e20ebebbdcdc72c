import type { ProgressCallback } from '../platform/backup/progress.ts';

/** Writes progress to stderr: one updating line per stage on a TTY, otherwise a line for every 10%. */
export function createProgressReporter(): ProgressCallback {
  const { stderr } = process;
  let lastLine = '';
  return (stage, done, total) => {
    const step = stderr.isTTY ? 1 : 10;
    const line = `${stage}: ${Math.floor((100 * done) / total / step) * step}%`;
    if (line !== lastLine) stderr.write(stderr.isTTY && done < total ? `${line}\r` : `${line}\n`);
    lastLine = line;
  };
}
