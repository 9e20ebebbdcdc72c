import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, chmodSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const DEFAULT_SIZE = '50%';
/** Margin for resizing: a tmpfs cannot shrink below its usage, which may grow concurrently. */
const SLACK_BYTES = 32 * 2 ** 20;
const FILLER_CHUNK = Buffer.alloc(2 ** 20);

/** A site's data directory. If the user may mount a tmpfs, it is a separate volume that `fill` can exhaust. */
export class Disk {
  readonly directory = mkdtempSync(path.join(tmpdir(), 'evr-chaos-'));
  readonly canFill =
    spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${DEFAULT_SIZE}`, 'tmpfs', this.directory]).status === 0;
  private readonly fillerFile = path.join(this.directory, 'ballast');

  constructor() {
    // PostgreSQL may run as another user.
    chmodSync(this.directory, 0o711);
    process.once('exit', this.remove);
  }

  /** Shrinks the tmpfs to its usage plus `SLACK_BYTES`, so that `fill` needs little memory. */
  shrink(): void {
    const { blocks, bfree, bsize } = statfsSync(this.directory);
    this.resize(String((blocks - bfree) * bsize + SLACK_BYTES));
  }

  /** Consumes all free space, so that further writes fail with ENOSPC. */
  fill(): void {
    if (!this.canFill) throw new Error('fill() requires a dedicated tmpfs.');
    try {
      for (;;) appendFileSync(this.fillerFile, FILLER_CHUNK);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
    }
  }

  free(): void {
    rmSync(this.fillerFile, { force: true });
    this.resize(DEFAULT_SIZE);
  }

  readonly remove = (): void => {
    process.off('exit', this.remove);
    if (this.canFill) execFileSync('umount', ['--lazy', this.directory]);
    rmSync(this.directory, { recursive: true, force: true, maxRetries: 3 });
  };

  private resize(size: string): void {
    execFileSync('mount', ['-o', `remount,size=${size}`, this.directory]);
  }
}
