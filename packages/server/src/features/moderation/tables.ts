import type { ReportReason } from '@evr/protocol';
import type { Generated } from 'kysely';

export interface ReportsTable {
  seq: Generated<number>;
  id: string;
  reporter_id: string;
  subject_id: string;
  match_id: string | null;
  tournament_id: string | null;
  /** The subject's name at the time of the report. */
  subject_name: string | null;
  /** JSON: a copy of the subject's chat lines, which must survive the subject's deletion. */
  subject_lines: string | null;
  reason: ReportReason;
  note: string | null;
  status: 'open' | 'resolved';
  at: number;
}

declare module '../../platform/storage/tables' {
  interface Tables {
    reports: ReportsTable;
  }
}
