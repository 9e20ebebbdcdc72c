/** Copies of the database, each with its creation time in its name. Files with other names are never touched. */
import { existsSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { Config } from '../config.ts';

const TIMESTAMP = String.raw`(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)(?:-\d{3})?Z`;

/** The regular expression for each kind's names. */
const PATTERNS = {
  scheduled: String.raw`backup-${TIMESTAMP}\.sqlite`,
  upgrade: String.raw`before-upgrade-${TIMESTAMP}\.sqlite`,
  partial: String.raw`(?:backup|before-upgrade)-${TIMESTAMP}\.sqlite\.partial.*`,
  replaced: String.raw`game\.sqlite\.replaced-${TIMESTAMP}.*`,
  restoring: String.raw`restoring-${TIMESTAMP}`,
};

export interface DatedFile {
  file: string;
  takenAt: number;
}

/** Returns the current time in a form that is valid in a file name. */
export const formatTimestamp = (precision: 'seconds' | 'milliseconds'): string =>
  `${new Date()
    .toISOString()
    .slice(0, precision === 'seconds' ? 19 : 23)
    .replace(/[:.]/g, '-')}Z`;

/** Returns the files, newest first. Ignores future timestamps, which would otherwise suppress all further backups. */
export function listDatedFiles(directory: string, kind: keyof typeof PATTERNS): DatedFile[] {
  const pattern = new RegExp(`^${PATTERNS[kind]}$`);
  return (existsSync(directory) ? readdirSync(directory) : [])
    .filter((name) => pattern.test(name))
    .sort()
    .reverse()
    .map((name) => ({
      file: path.join(directory, name),
      takenAt: Date.parse(name.replace(pattern, '$1T$2:$3:$4Z')),
    }))
    .filter(({ takenAt }) => takenAt <= Date.now());
}

export function deleteFiles(files: readonly DatedFile[]): void {
  for (const { file } of files) rmSync(file, { recursive: true, force: true });
}

/** Deletes replaced databases and pre-upgrade backups after `keep` backup intervals, when scheduled ones expire too. */
export function deleteExpiredCopies({ dataDir, backups }: Pick<Config, 'dataDir' | 'backups'>): void {
  const isExpired = ({ takenAt }: DatedFile): boolean =>
    Date.now() - takenAt > backups.keep * backups.intervalMs;
  deleteFiles(listDatedFiles(dataDir, 'replaced').filter(isExpired));
  deleteFiles(listDatedFiles(dataDir, 'restoring').filter(isExpired));
  deleteFiles(listDatedFiles(backups.directory, 'upgrade').filter(isExpired));
}
