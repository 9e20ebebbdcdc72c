import { sql } from 'kysely';
import type { Database } from '../storage.ts';

/** Moves each `tournament.announce` job into its tournament's queue, which one `tournament.post` job works through. */
async function queueAnnouncements(transaction: Database): Promise<void> {
  const { rows } = await sql<{ payload: string }>`
    delete from jobs where kind = 'tournament.announce' returning payload`.execute(transaction);
  const topics = ['pairings', 'results', 'correction', 'podium', 'cancelled'];
  const announcements = rows
    .map(({ payload }) => JSON.parse(payload) as { tournament: string; topic: string; round: number })
    .sort((a, b) => a.round - b.round || topics.indexOf(a.topic) - topics.indexOf(b.topic));
  for (const [id, queue] of Map.groupBy(announcements, ({ tournament }) => tournament)) {
    await sql`update tournaments set pending_announcements = ${JSON.stringify(queue)} where id = ${id}`.execute(
      transaction,
    );
    await sql`insert into jobs (kind, key, payload, run_at, revision)
      values ('tournament.post', ${id}, ${JSON.stringify(id)}, 0, ${id})`.execute(transaction);
  }
}

export const createDeliverySteps = (): (string | typeof queueAnnouncements)[] => [
  `create table delivery_failures (
    user_id text not null, id text not null, channel text not null, name text not null, result text not null,
    at bigint not null, primary key (user_id, id))`,
  `alter table tournaments add column pending_announcements text not null default '[]'`,
  queueAnnouncements,
];
