import { sql, type RawBuilder, type SqlBool } from 'kysely';

/** SQL condition: the user whose id is in `column` has an open socket or was present after site time `time`. */
export const buildSeenSinceCondition = (column: string, time: number): RawBuilder<SqlBool> =>
  sql`exists (select 1 from presence where place = ${sql.ref(column)} and (connections > 0 or until > ${time}))`;
