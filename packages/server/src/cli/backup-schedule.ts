import { execFile, type ChildProcess } from 'node:child_process';
import { isBackupDue } from '../platform/backup/automatic.ts';
import { deleteExpiredCopies } from '../platform/backup/dated-files.ts';
import type { Config } from '../platform/config.ts';
import type { Reporter } from '../platform/ops/reporter.ts';
import { resolveSubpath } from '../platform/subpath.ts';

const CHECK_INTERVAL_MS = 60_000;
const RETRY_AFTER_MS = 15 * 60_000;

/** Deletes expired copies, and runs each due backup in a child process, because copying blocks the event loop. */
export function scheduleBackups(config: Config, reporter: Reporter): void {
  const { dataDir, backups: plan } = config;
  let child: ChildProcess | undefined;

  const takeBackup = (): Promise<string> =>
    new Promise((resolve, reject) => {
      const args = [resolveSubpath('#cli'), 'backup-if-due', `--data-dir=${dataDir}`];
      child = execFile(process.execPath, args, (error, stdout, stderr) => {
        if (!error) return resolve(stdout.trim());
        reject(new Error(`The backup failed. ${stderr.trim().split('\n').at(-1)}`));
      });
    });

  async function backUpAndReschedule(): Promise<void> {
    let waitMs = Math.min(CHECK_INTERVAL_MS, plan.intervalMs);
    await reporter.runAndReport('backup expiry', () => deleteExpiredCopies(config));
    try {
      if (isBackupDue(plan)) reporter.log.info(await takeBackup());
    } catch (error) {
      reporter.reportError('backup', error);
      waitMs = Math.min(RETRY_AFTER_MS, plan.intervalMs);
    }
    setTimeout(() => void backUpAndReschedule(), waitMs).unref();
  }

  process.on('exit', () => child?.kill());
  void backUpAndReschedule();
}
