import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database, Storage } from '../storage/storage.ts';

export interface GuestMerge {
  guestId: string;
  accountId: string;
  /** The matches between the guest and the account. Every other match already belongs to the account. */
  leftMatchIds: readonly string[];
}

/** One feature's operations on the data that it stores about a user. */
export interface UserDataHooks {
  /** Returns this feature's part of the data export, by section name. A long list must be `ExportPages`. */
  export?(db: Database, userId: string): Record<string, unknown> | Promise<Record<string, unknown>>;
  /** Returns true if this feature has data that must prevent an idle guest's removal. */
  preventsRemoval?(db: Database, userId: string): Promise<boolean>;
  /** Called when the user signs out on a device. */
  signOut?(db: Database, userId: string): Promise<unknown>;
  /** Called first in a merge, before match and user rows are locked, to take locks that must precede those. */
  lockForMerge?(transaction: Database, guestId: string, accountId: string): Promise<unknown>;
  /** Moves the guest's rows to the account. Both users are locked. Must be idempotent. */
  merge?(transaction: Database, merge: GuestMerge): Promise<unknown>;
  /** Called when the user is closed or deleted: cancels their pending requests, in both directions. */
  deactivate?(transaction: Database, userId: string): Promise<unknown>;
  /** Called on deletion, after every feature's `deactivate`, in reverse registration order. */
  erase?(transaction: Database, userId: string): Promise<unknown>;
  /**
   * Deletes a bounded number of a deleted user's rows, and returns whether more may remain. For tables in which one
   * user can have thousands. The first call is in the transaction of `erase`.
   */
  erasePage?: (db: Database, userId: string) => Promise<boolean>;
}

type WriteStep = Exclude<keyof UserDataHooks, 'export' | 'preventsRemoval' | 'erasePage'>;

/** Runs every feature's `UserDataHooks`, so that export, deletion and merge need no central table list. */
export class UserDataRegistry {
  private readonly hooks: UserDataHooks[] = [];

  register(hooks: UserDataHooks): void {
    this.hooks.push(hooks);
  }

  async *export(db: Database, userId: string): AsyncGenerator<Record<string, unknown>> {
    for (const hooks of this.hooks) if (hooks.export) yield await hooks.export(db, userId);
  }

  /** Calls each `erasePage` once, and returns whether more rows may remain. */
  async erasePages(db: Database, userId: string): Promise<boolean> {
    let hasMore = false;
    for (const hooks of this.hooks) if (await hooks.erasePage?.(db, userId)) hasMore = true;
    return hasMore;
  }

  /** A job repeats this, and the job's own deletion is a durable commit, so the pages need no fsync. */
  async eraseAllPages(storage: Storage, userId: string): Promise<void> {
    for (const { erasePage } of this.hooks)
      while (erasePage && (await storage.runUnsynced((db) => erasePage(db, userId)))) await nextTurn();
  }

  async preventsRemoval(db: Database, userId: string): Promise<boolean> {
    for (const hooks of this.hooks) if (await hooks.preventsRemoval?.(db, userId)) return true;
    return false;
  }

  async run<Step extends WriteStep>(
    step: Step,
    ...args: Parameters<Required<UserDataHooks>[Step]>
  ): Promise<void> {
    // Reverse order: a feature may read the rows of its dependencies while it changes its own.
    for (const hooks of this.hooks.toReversed())
      await (hooks[step] as ((...hookArgs: typeof args) => Promise<unknown>) | undefined)?.(...args);
  }
}

/** Converts each row's `at` to an ISO 8601 string, for the data export. */
export const formatTimestamps = <Row extends { at: number }>(rows: Row[]): object[] =>
  rows.map((row) => ({ ...row, at: new Date(row.at).toISOString() }));
