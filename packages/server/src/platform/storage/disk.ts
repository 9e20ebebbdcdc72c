import { existsSync, statfsSync } from 'node:fs';
import path from 'node:path';

/** Free space that is kept for running matches. Backups and deferrable writes do not use it. */
export const RESERVED_BYTES = 100e6;

/** Returns `directory` or its nearest existing ancestor. */
export function findExistingAncestor(directory: string): string {
  const parent = path.dirname(path.resolve(directory));
  return existsSync(directory) || parent === directory ? directory : findExistingAncestor(parent);
}

export function getFreeBytes(directory: string): number {
  const { bavail, bsize } = statfsSync(findExistingAncestor(directory));
  return bavail * bsize;
}

export const formatMegabytes = (bytes: number): string => `${Math.ceil(bytes / 1e6).toLocaleString('en')} MB`;
