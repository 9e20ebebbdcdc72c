import type { Side } from '@evr/game';
import type { Phrase } from '@evr/protocol';
import type { Generated } from 'kysely';

export interface ChatTable {
  seq: Generated<number>;
  id: string;
  match_id: string;
  user_id: string;
  side: Side | null;
  text: string | null;
  phrase: Phrase | null;
  at: number;
}

declare module '../../platform/storage/tables' {
  interface Tables {
    chat: ChatTable;
  }
}
