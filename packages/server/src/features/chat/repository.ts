/** Queries of the `chat` table. `match_id` is the room: a match ID or a tournament ID. */
import type { Side } from '@evr/game';
import { CHAT_PAGE_LINES, type ChatLine, type SayRequest, type User } from '@evr/protocol';
import type { SelectQueryBuilder } from 'kysely';
import { ApiError } from '../../platform/api-error.ts';
import { generateId } from '../../platform/ids.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import type { Tables } from '../../platform/storage/tables.ts';
import { assertNotMuted } from '../../platform/users/reachability.ts';
import type { Services } from '../feature.ts';

export type Authors = 'players' | 'spectators' | 'all';

/** Players and spectators have this many each, so that spectators cannot silence the players. */
export const MAX_ROOM_LINES = 5_000;

interface RoomFilter {
  match: string;
  id?: string;
  authors?: Authors;
  until?: number;
  /** Pagination cursor: a line ID. */
  before?: string;
  /** Excludes authors who block or are blocked by this user. Filtering in SQL keeps every page but the last full. */
  reader?: User | null;
}

type LineFilter = RoomFilter | { seq: number } | { afterSeq: number };

async function getLineSeq(db: Database, match: string, id: string): Promise<number> {
  const line = await selectLines(db, [match]).where('id', '=', id).executeTakeFirst();
  if (!line) throw new ApiError('malformed', 'before: there is no such line');
  return line.seq;
}

/** A subquery of the lines in `roomIds`, without their text. */
export const selectLines = (
  db: Database,
  roomIds: readonly string[],
): SelectQueryBuilder<
  Tables,
  'chat',
  { seq: number; id: string; match_id: string; user_id: string; side: Side | null }
> =>
  db.selectFrom('chat').select(['seq', 'id', 'match_id', 'user_id', 'side']).where('match_id', 'in', roomIds);

/** Counts the lines of the players, or else of the spectators, up to `MAX_ROOM_LINES`. */
async function countLines(db: Database, room: string, isPlayer: boolean): Promise<number> {
  const lines = db
    .selectFrom('chat')
    .select('seq')
    .where('match_id', '=', room)
    .where('side', isPlayer ? 'is not' : 'is', null);
  const query = db
    .selectFrom(lines.limit(MAX_ROOM_LINES).as('line'))
    .select(({ fn }) => fn.countAll().as('count'));
  return Number((await query.executeTakeFirstOrThrow()).count);
}

export async function findLines(db: Database, filter: LineFilter): Promise<ChatLine[]> {
  let query = db
    .selectFrom('chat')
    .innerJoin('users', 'users.id', 'chat.user_id')
    .select(['chat.id', 'match_id', 'user_id', 'name', 'kind', 'bot', 'side', 'text', 'phrase', 'at'])
    .orderBy('seq', 'desc');
  if ('seq' in filter) query = query.where('seq', '=', filter.seq);
  else if ('afterSeq' in filter) query = query.where('seq', '>', filter.afterSeq);
  else {
    const { match, id, authors = 'all', until, before, reader } = filter;
    query = query.where('match_id', '=', match).limit(CHAT_PAGE_LINES);
    if (id) query = query.where('chat.id', '=', id);
    if (authors !== 'all') query = query.where('side', authors === 'players' ? 'is not' : 'is', null);
    if (until !== undefined) query = query.where('at', '<=', until);
    if (before) query = query.where('seq', '<', await getLineSeq(db, match, before));
    if (reader) {
      const blocks = db.selectFrom('blocks');
      query = query
        .where('user_id', 'not in', blocks.select('blocked_id').where('user_id', '=', reader.id))
        .where('user_id', 'not in', blocks.select('user_id').where('blocked_id', '=', reader.id));
    }
  }
  return (await query.execute()).reverse().map((row) => ({
    id: row.id,
    match: row.match_id,
    from: {
      id: row.user_id,
      name: row.name,
      kind: row.kind === 'account' ? 'account' : 'guest',
      side: row.side,
      ...(row.bot === 1 && { isBotAccount: true as const }),
    },
    text: row.text,
    phrase: row.phrase,
    at: new Date(row.at).toISOString(),
  }));
}

/** Stores a line. A repeated `key` returns the existing line, with `seq` undefined. */
export async function insertLine(
  { storage: { db }, limits }: Services<'storage' | 'limits'>,
  match: string,
  { id: userId, name, kind }: User,
  { side, isOrganiser = false }: { side: Side | null; isOrganiser?: boolean },
  { text, phrase, key }: SayRequest,
  saveLine: (transaction: Database, line: ChatLine) => Promise<unknown>,
): Promise<{ line: ChatLine; seq?: number }> {
  const id = key ? userId + key : generateId();
  const [existingLine] = key ? await findLines(db, { match, id }) : [];
  if (existingLine) return { line: existingLine };
  await limits.consumePoints('chat', userId);
  await assertNotMuted(db, userId);
  if (side === null && !isOrganiser) await limits.consumePoints('roomLines', match);
  limits.assertBelowLimit(await countLines(db, match, side !== null), MAX_ROOM_LINES, 'lines in one chat');
  const content = { id, text: text ?? null, phrase: phrase ?? null };
  const at = Date.now();
  const from = { id: userId, name, kind, side };
  const line = { ...content, match, from, at: new Date(at).toISOString() };
  return runInTransaction(db, async (transaction) => {
    const { seq } = await transaction
      .insertInto('chat')
      .values({ ...content, match_id: match, user_id: userId, side, at })
      .returning('seq')
      .executeTakeFirstOrThrow();
    await saveLine(transaction, line);
    return { line, seq };
  });
}
