import type { User } from '@evr/protocol';
import type { Database } from '../../platform/storage/storage.ts';
import { cancelTournament } from './commands.ts';
import { changeTournament, isOver } from './repository.ts';
import type { ChangeDependencies } from './dependencies.ts';

export type Dependencies = ChangeDependencies & {
  /** Injected, because the moderation feature, which owns the log, imports this one. */
  recordTakedown(
    transaction: Database,
    moderatorId: string,
    organiserId: string,
    name: string,
  ): Promise<void>;
};

/**
 * Replaces an abusive name with the language-neutral `#<id>`, unlists the tournament, and cancels it if unfinished.
 * Cancelling alone would leave the name on its page, previews and trophies.
 */
export function takeDownTournament(services: Dependencies, id: string, moderator: User): Promise<void> {
  return changeTournament(services, id, async (transaction, row) => {
    const name = `#${row.id}`;
    if (row.name === name && row.visibility === 'private' && isOver(row)) return null;
    await services.recordTakedown(transaction, moderator.id, row.organiser_id, row.name);
    const cancellation = isOver(row)
      ? null
      : await cancelTournament(services, transaction, { ...row, name }, undefined, moderator);
    return { ...cancellation, name, visibility: 'private' };
  });
}
