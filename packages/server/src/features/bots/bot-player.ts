import { eventsFor, assertDefined } from '@evr/game';
import { findBotToMove, type MatchRecord } from '../../match/record.ts';
import { requireRules } from '../../match/rules.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { BotPool } from './bot-pool.ts';
import type { Services } from '../feature.ts';

type Dependencies = Services<'matches' | 'reporter'>;

/** Submits moves for bot seats through `MatchService.submitMove`, so a duplicate move fails with `stale`. */
export class BotPlayer {
  private readonly context: Dependencies;
  private readonly pool: BotPool;
  /** Decisions in progress, keyed by match id and the version at which the decision was requested. */
  private readonly pendingDecisions = new Set<string>();
  private closed = false;

  constructor(context: Dependencies, pool: BotPool) {
    this.context = context;
    this.pool = pool;
  }

  playIfDue(record: MatchRecord): void {
    const side = findBotToMove(record);
    const level = side && record.seats[side]?.level;
    const { state, askedAt } = record.snapshot;
    if (!side || !level || !state || this.closed) return;
    const decisionKey = `${record.id}:${askedAt[side]}`;
    if (this.pendingDecisions.has(decisionKey)) return;
    this.pendingDecisions.add(decisionKey);

    const { matches, reporter } = this.context;
    const playMove = async (): Promise<void> => {
      const history = (await matches.readEntries(record)).flatMap(({ events }) => eventsFor(events, side));
      const rules = requireRules(record.rulesVersion);
      const chosenMove = await this.pool.computeMove({
        matchId: record.id,
        level,
        side,
        view: rules.viewFor(state, side),
        history,
      });
      // Bots implement only the latest rules version, so `chosenMove` may be illegal in an older match.
      const move =
        rules.findLegalMove(state, side, chosenMove) ??
        assertDefined(rules.legalMoves(state, side)[0], 'a legal move');
      // No `entropy`: the server knows the seed, so its own entropy would let it control the shuffle.
      if (!this.closed) await matches.submitMove(record.id, side, { move, version: record.version });
    };
    playMove()
      .catch((error: unknown) => {
        // An `ApiError` means that another node moved first or that the match has finished.
        if (!(error instanceof ApiError) && !this.closed) reporter.reportError('bot', error);
      })
      .finally(() => this.pendingDecisions.delete(decisionKey));
  }

  /** Discards pending decisions. Their deadlines are stored, so another node or the next start resumes them. */
  close(): Promise<void> {
    this.closed = true;
    return this.pool.close();
  }
}
