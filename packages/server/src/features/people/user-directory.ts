import { type Friends, type People, type Person, type Relation, type User } from '@evr/protocol';
import * as MatchRepository from '../../match/repository/index.ts';
import { splitSearchWords } from '../../platform/unicode/search-words.ts';
import { getAccountByName } from '../../platform/users/usernames.ts';
import { loadBlockCheck } from '../../platform/users/reachability.ts';
import { lookUpUsers } from '../../platform/users/seats.ts';
import { getFriendships, filterIdsByStatus } from './friendships.ts';
import { selectVisibleOnlineUsers } from './online.ts';
import type { Services } from '../feature.ts';

const PAGE_SIZE = 50;
const MAX_RECENT_OPPONENTS = 8;
export const MAX_REQUESTS_SHOWN = 50;

const compareByPresence = (a: Person, b: Person): number =>
  Number(a.presence === 'offline') - Number(b.presence === 'offline') || a.name.localeCompare(b.name);

const getNextOffset = (offset: number, rows: readonly unknown[]): number | null =>
  rows.length > PAGE_SIZE ? offset + PAGE_SIZE : null;

/** Account lists, filtered by what the viewer may see. */
export class UserDirectory {
  private readonly dependencies: Services<'storage' | 'heartbeat' | 'presence'>;

  constructor(dependencies: Services<'storage' | 'heartbeat' | 'presence'>) {
    this.dependencies = dependencies;
  }

  async searchUsers(text: string, offset: number, viewer: User | null): Promise<People> {
    const words = splitSearchWords(text);
    if (words.length === 0) return { users: [], next: null };
    const rows = await this.dependencies.storage.db
      .selectFrom('usernames')
      .select('user_id as id')
      .where(({ and, eb }) => and(words.map((word) => eb('search_words', 'like', `% ${word}%`))))
      .where(({ exists, selectFrom }) =>
        exists(
          selectFrom('users').select('id').whereRef('id', '=', 'user_id').where('closed_at', 'is', null),
        ),
      )
      .orderBy('folded')
      .limit(PAGE_SIZE + 1)
      .offset(offset)
      .execute();
    const ids = rows.slice(0, PAGE_SIZE).map(({ id }) => id);
    return { users: await this.serializePeople(ids, viewer), next: getNextOffset(offset, rows) };
  }

  async countOthers(viewer: User | null): Promise<number> {
    const { count } = await selectVisibleOnlineUsers(
      this.dependencies.storage.db,
      this.dependencies.heartbeat.now(),
    )
      .select(({ fn }) => fn.countAll().as('count'))
      .where('bot', '=', 0)
      .where('id', '!=', viewer?.id ?? '')
      .executeTakeFirstOrThrow();
    return Number(count);
  }

  async listOnlineUsers(offset: number, viewer: User | null, isBot: boolean): Promise<People> {
    const { storage, heartbeat, presence } = this.dependencies;
    // The list can still be read while the database takes no writes.
    await presence.flush().catch(() => undefined);
    const rows = await selectVisibleOnlineUsers(storage.db, heartbeat.now())
      .select('id')
      .where('kind', '=', 'account')
      .where('bot', '=', Number(isBot))
      .where('id', '!=', viewer?.id ?? '')
      .orderBy('name')
      .limit(PAGE_SIZE + 1)
      .offset(offset)
      .execute();
    const ids = rows.slice(0, PAGE_SIZE).map(({ id }) => id);
    return {
      users: (await this.serializePeople(ids, viewer)).sort(compareByPresence),
      next: getNextOffset(offset, rows),
    };
  }

  async listFriends(viewer: User): Promise<Friends> {
    const { db } = this.dependencies.storage;
    const friendships = await getFriendships(db, viewer.id);
    const others = (await MatchRepository.listRecentOpponents(db, viewer.id)).filter(
      (id) => !friendships.has(id),
    );
    return {
      friends: (await this.serializePeople(filterIdsByStatus(friendships, 'friends'), viewer)).sort(
        compareByPresence,
      ),
      received: await this.serializePeople(
        filterIdsByStatus(friendships, 'received').slice(0, MAX_REQUESTS_SHOWN),
        viewer,
      ),
      sent: await this.serializePeople(filterIdsByStatus(friendships, 'sent'), viewer),
      recent: (await this.serializePeople(others, viewer)).slice(0, MAX_RECENT_OPPONENTS),
    };
  }

  async getRelation(name: string, viewer: User | null): Promise<Relation> {
    const { db } = this.dependencies.storage;
    const { id, name: shownName } = await getAccountByName(db, name);
    const [person] = await this.serializePeople([id], viewer);
    return {
      person: person ?? {
        id,
        name: shownName,
        kind: 'account',
        presence: 'offline',
        watch: null,
        challengeable: false,
      },
      reachable: person !== undefined,
      friendship: (viewer && (await getFriendships(db, viewer.id)).get(id)) ?? 'none',
      record: viewer
        ? await MatchRepository.getHeadToHeadRecord(db, viewer.id, id)
        : { wins: 0, losses: 0, draws: 0 },
    };
  }

  /** Returns the `ids` that `viewer` cannot play, without revealing whether they are deleted, closed or blocked. */
  async findUnreachableIds(ids: readonly string[], viewer: User): Promise<string[]> {
    if (ids.length === 0) return [];
    const reachable = await this.findReachableUsers(ids, viewer);
    return ids.filter((id) => !reachable.has(id));
  }

  private async findReachableUsers(
    ids: readonly string[],
    viewer: User | null,
  ): Promise<Map<string, { kind: string; friends_only: number | null }>> {
    const { db } = this.dependencies.storage;
    const isBlocked = await loadBlockCheck(db, viewer ? [viewer.id] : []);
    const rows = await db
      .selectFrom('users')
      .leftJoin('preferences', 'user_id', 'id')
      .select(['id', 'kind', 'friends_only'])
      .where('id', 'in', ids)
      .where('kind', '!=', 'deleted')
      .where('closed_at', 'is', null)
      .execute();
    return new Map(rows.filter(({ id }) => !isBlocked(viewer?.id ?? '', id)).map((row) => [row.id, row]));
  }

  /** Returns the accounts among `candidates` that `viewer` can reach, in the same order. */
  private async serializePeople(candidates: readonly string[], viewer: User | null): Promise<Person[]> {
    if (candidates.length === 0) return [];
    const { storage, heartbeat } = this.dependencies;
    const reachable = await this.findReachableUsers(candidates, viewer);
    const ids = candidates.filter((id) => reachable.get(id)?.kind === 'account');
    if (ids.length === 0) return [];
    const [getSeat, friendships, online, matches] = await Promise.all([
      lookUpUsers(storage.db, ids),
      viewer && getFriendships(storage.db, viewer.id),
      selectVisibleOnlineUsers(storage.db, heartbeat.now()).select('id').where('id', 'in', ids).execute(),
      MatchRepository.listLiveMatches(storage.db, ids),
    ]);
    return ids.map((id) => {
      const isOnline = online.some((row) => row.id === id);
      const match = isOnline
        ? matches.find((row) => row.empire_id === id || row.rebels_id === id)
        : undefined;
      return {
        ...getSeat(id),
        id,
        presence: match ? 'playing' : isOnline ? 'online' : 'offline',
        watch: match?.visibility === 'public' ? match.id : null,
        challengeable:
          id !== viewer?.id && (reachable.get(id)?.friends_only !== 1 || friendships?.get(id) === 'friends'),
      };
    });
  }
}
