import { foldUsername } from '@evr/protocol';
import { sql } from 'kysely';
import { formatSearchWords } from '../../unicode/search-words.ts';
import type { Database } from '../storage.ts';

async function fillSearchWords(transaction: Database): Promise<void> {
  const { rows } = await sql<{ name: string }>`select name from users where kind = 'account'`.execute(
    transaction,
  );
  for (const { name } of rows)
    await sql`update usernames set search_words = ${formatSearchWords(name)}
      where folded = ${foldUsername(name)}`.execute(transaction);
}

export const createBotAccountSteps = (): (string | typeof fillSearchWords)[] => [
  `alter table users add column bot integer not null default 0`,
  `alter table sessions add column label text`,
  `alter table usernames add column search_words text`,
  fillSearchWords,
  // A match that both players forfeited used to count as a draw.
  ...['empire', 'rebels'].map(
    (side) => `update tallies set draws = (
      select count(*) from matches where ${side}_id = tallies.user_id and status = 'finished'
        and opponent = 'human' and winner is null and reason in ('points', 'events'))
      where side = '${side}' and draws > 0`,
  ),
];
