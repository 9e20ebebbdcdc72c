import { getOpponent, type Side } from '@evr/game';
import type { ChatLine, SayRequest, User } from '@evr/protocol';
import { findUserSide, type MatchRecord } from '../../match/record.ts';
import { skipSaving, type Save } from '../../platform/idempotency.ts';
import { loadBlockCheck } from '../../platform/users/reachability.ts';
import type { Services } from '../feature.ts';
import type { Broadcaster } from '../live/index.ts';
import { findLines, insertLine, type Authors } from './repository.ts';

/** After a bus gap, a node rereads the lines written since the oldest of this many checkpoints. */
const MAX_CHECKPOINTS = 4;

export type Dependencies = Services<'storage' | 'matches' | 'limits' | 'bus'> & { broadcaster: Broadcaster };

/**
 * Whose lines a reader with this `side` may read. A private match's link does not grant access to its players' lines.
 * Spectators' lines could contain advice, so players get them only after the match.
 */
function getReadableAuthors({ settings, status }: MatchRecord, side: Side | null): Authors {
  if (side) return status === 'finished' ? 'all' : 'players';
  return settings.visibility === 'private' ? 'spectators' : 'all';
}

export class ChatService {
  private readonly services: Dependencies;
  /** IDs found by the previous `deliverMissedLines` call, so that the next call does not resend them. */
  private recoveredLineIds = new Set<string>();
  /** The highest `chat.seq` at each recent checkpoint. Unlike timestamps, sequence numbers agree across nodes. */
  private checkpoints: number[] = [];

  constructor(services: Dependencies) {
    this.services = services;
  }

  async postLine(
    matchId: string,
    user: User,
    request: SayRequest,
    saveResponse: Save<ChatLine> = skipSaving,
  ): Promise<ChatLine> {
    const { matches, bus } = this.services;
    const record = await matches.read(matchId);
    const side = findUserSide(record, user.id);
    const { line, seq } = await insertLine(this.services, matchId, user, { side }, request, saveResponse);
    if (seq === undefined) return line;
    bus.publish('chat', matchId, seq);
    const opponentId = side && record.seats[getOpponent(side)]?.id;
    if (opponentId) bus.publish('notice', opponentId, { type: 'inbox' });
    return line;
  }

  /** The newest page of lines visible to `reader`, oldest first. */
  listLines(record: MatchRecord, reader: User | null, before?: string): Promise<ChatLine[]> {
    const authors = getReadableAuthors(record, findUserSide(record, reader?.id));
    return findLines(this.services.storage.db, { match: record.id, authors, reader, before });
  }

  async deliverNewLine(matchId: string, seq: number): Promise<void> {
    const { storage, broadcaster } = this.services;
    if (broadcaster.getWatchers(matchId)) await this.deliverLines(await findLines(storage.db, { seq }));
  }

  /** Appends the current highest `chat.seq` to `checkpoints`. */
  async recordCheckpoint(): Promise<void> {
    const query = this.services.storage.db.selectFrom('chat').select(({ fn }) => fn.max('seq').as('seq'));
    const maxSeq = (await query.executeTakeFirst())?.seq ?? 0;
    this.checkpoints = [...this.checkpoints, maxSeq].slice(-MAX_CHECKPOINTS);
  }

  /** Delivers the lines whose bus messages may have been lost. */
  async deliverMissedLines(): Promise<void> {
    if (this.checkpoints.length === 0) await this.recordCheckpoint();
    const lines = await findLines(this.services.storage.db, { afterSeq: this.checkpoints[0] ?? 0 });
    const missed = lines.filter(({ id }) => !this.recoveredLineIds.has(id));
    this.recoveredLineIds = new Set(lines.map(({ id }) => id));
    await this.deliverLines(missed);
  }

  private async deliverLines(lines: readonly ChatLine[]): Promise<void> {
    const { storage, matches, broadcaster } = this.services;
    const watchedLines = lines.filter(({ match }) => broadcaster.getWatchers(match));
    const authorIds = new Set(watchedLines.map(({ from }) => from.id));
    const isBlocked = await loadBlockCheck(storage.db, [...authorIds]);
    for (const line of watchedLines) {
      const record = matches.peek(line.match);
      if (!record) continue;
      const authors = line.from.side ? 'players' : 'spectators';
      for (const [socket, { side }] of broadcaster.getWatchers(line.match) ?? []) {
        if (socket.data.user && isBlocked(socket.data.user.id, line.from.id)) continue;
        if (['all', authors].includes(getReadableAuthors(record, side))) socket.emit('chat', line);
      }
    }
  }
}
