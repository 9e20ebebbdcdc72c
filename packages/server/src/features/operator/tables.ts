import type { Weekday } from '@evr/protocol';

export type CountName = 'players' | 'matches' | 'errors';

declare module '../../platform/storage/tables' {
  interface Tables {
    /** At most one row. */
    announcement: { id: number; text: string; at: number };
    /** At most one row. */
    meeting: { id: number; weekday: Weekday; time: string; time_zone: string };
    /** At most one row. `user_id` is the moderator who set it, and who is told of failed posts. */
    club_webhook: {
      id: number;
      user_id: string;
      url: string;
      site_url: string;
      language: string;
      posted_at: number;
    };
    /** `day` counts days in UTC since 1970. */
    daily_counts: { day: number; name: CountName; count: number };
  }
}
