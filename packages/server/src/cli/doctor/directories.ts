import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { listDatedFiles } from '../../platform/backup/dated-files.ts';
import type { Config } from '../../platform/config.ts';
import { getFreeBytes, formatMegabytes, findExistingAncestor } from '../../platform/storage/disk.ts';
import { getSqlitePath } from '../../platform/storage/sqlite.ts';
import { createFixFinding, createNoteFinding, createOkFinding, type Finding } from './finding.ts';

const HOUR_MS = 60 * 60_000;
const SPARE_BYTES = 500e6;

function isWritable(directory: string): boolean {
  try {
    const nearest = findExistingAncestor(directory);
    accessSync(nearest, constants.W_OK);
    return statSync(nearest).isDirectory();
  } catch {
    return false;
  }
}

/** The directory must have free space for another copy of `fileToCopy`. */
function checkDirectory(directory: string, variable: string, fileToCopy: string | undefined): Finding[] {
  if (!isWritable(directory))
    return [
      createFixFinding(
        `${directory} cannot be written.`,
        `Give it to the user of the server, or change ${variable}.`,
      ),
    ];
  const needed = SPARE_BYTES + (fileToCopy && existsSync(fileToCopy) ? statSync(fileToCopy).size : 0);
  const free = getFreeBytes(directory);
  const room = `${directory} has ${formatMegabytes(free)} free.`;
  return [
    free >= needed
      ? createOkFinding(room)
      : createFixFinding(room, `Make room for ${formatMegabytes(needed)}. A full disk stops the site.`),
  ];
}

export function checkDisk({ dataDir, databaseUrl }: Config): Finding[] {
  return databaseUrl ? [] : checkDirectory(dataDir, 'DATA_DIR', getSqlitePath(dataDir));
}

function formatDuration(ms: number): string {
  const hours = Math.floor(ms / HOUR_MS);
  if (hours < 2) return hours < 1 ? 'less than an hour' : 'an hour';
  return hours < 48 ? `${hours} hours` : `${Math.floor(hours / 24)} days`;
}

export function checkBackups({ backups }: Config): Finding[] {
  if (!backups.isEnabled)
    return [
      createNoteFinding('None are scheduled.', 'Remove BACKUP_HOURS=0, and the server takes one a day.'),
    ];
  const { directory, intervalMs } = backups;
  const advice = "The running server takes them. Look for 'The backup failed' in its log.";
  const kept = isWritable(directory) ? listDatedFiles(directory, 'scheduled') : [];
  const [newest] = kept;
  const disk = checkDirectory(directory, 'BACKUP_DIR', newest?.file);
  if (!newest) return [createFixFinding(`There is none in ${directory}.`, advice), ...disk];
  const age = Date.now() - newest.takenAt;
  const fact = `The newest of ${kept.length} is ${formatDuration(age)} old.`;
  return [age < intervalMs + HOUR_MS ? createOkFinding(fact) : createFixFinding(fact, advice), ...disk];
}
