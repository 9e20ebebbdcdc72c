import type { Challenge, Settings } from '@evr/protocol';

export interface SeeksTable {
  user_id: string;
  rated: number;
  clock: Settings['clock'];
  target_vp: Settings['targetVp'];
  rating: number;
  /** In site time. It is in the future for a player with an abandonment delay. */
  since: number;
}

export interface ChallengesTable {
  id: string;
  from_id: string;
  to_id: string;
  rated: number;
  clock: Settings['clock'];
  visibility: Settings['visibility'];
  best_of: Challenge['bestOf'];
  target_vp: Settings['targetVp'];
  status: Challenge['status'];
  match_id: string | null;
  /** A timestamp in site time, the stored clock that stops while no node runs. */
  expires_at: number;
}

declare module '../../platform/storage/tables' {
  interface Tables {
    seeks: SeeksTable;
    challenges: ChallengesTable;
    /** `at` is in site time. */
    abandonments: { user_id: string; match_id: string; at: number };
  }
}
