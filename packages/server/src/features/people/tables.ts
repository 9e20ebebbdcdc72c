import type { Generated } from 'kysely';

/** A request is one row. A friendship is two, one each way, and both are accepted. */
interface FriendshipsTable {
  user_id: string;
  other_id: string;
  accepted: number;
  at: number;
}

/** A user with default preferences has no row. */
interface PreferencesTable {
  user_id: string;
  hide_presence: Generated<number>;
  friends_only: Generated<number>;
  language: Generated<string>;
}

declare module '../../platform/storage/tables' {
  interface Tables {
    friendships: FriendshipsTable;
    preferences: PreferencesTable;
  }
}
