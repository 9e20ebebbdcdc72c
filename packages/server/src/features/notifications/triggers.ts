/** Notification triggers. A job stores only the trigger, and the notification is built at delivery time. */
import type { Side } from '@evr/game';
import type { MatchRecord } from '../../match/record.ts';
import type { JobKind } from '../../platform/jobs/job.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { Call } from '../calls/index.ts';

interface SeatTrigger {
  match: string;
  side: Side;
  /** The player is connected to the match by a hidden page, so their presence there does not suppress delivery. */
  hidden?: true;
}

/** `version` is the match version at which the player was asked to move, and identifies the turn. */
export interface TurnTrigger extends SeatTrigger {
  type: 'turn' | 'timeLow';
  version: number;
}

export interface ResultTrigger extends SeatTrigger {
  type: 'result';
}

export interface ChallengeTrigger {
  type: 'challenge';
  id: string;
}

/** An event that cannot become obsolete, so the trigger holds its content. `version` is the tournament's. */
export interface TournamentTrigger {
  type: 'tournament';
  message: 'tournamentCancelled' | 'tournamentRemoved' | 'tournamentCorrected';
  id: string;
  version: number;
  userId: string;
  name: string;
}

export interface CallTrigger extends Call {
  type: 'call';
}

export type NotificationTrigger =
  TurnTrigger | ResultTrigger | ChallengeTrigger | CallTrigger | TournamentTrigger;

/** A player who resigned or aborted is not notified of the result. */
export const hasEndedMatch = ({ snapshot: { ending } }: MatchRecord, side: Side): boolean =>
  (ending?.cause === 'resigned' || ending?.cause === 'aborted') && ending.sides.includes(side);

/** Decides whether to notify the player. */
export const EVALUATE_TRIGGER_JOB: JobKind<NotificationTrigger> = { name: 'notifications.consider' };

export const getTriggerKey = (trigger: NotificationTrigger): string => Object.values(trigger).join(':');

export const enqueueTrigger = (
  jobs: Jobs,
  db: Database,
  trigger: NotificationTrigger,
  delayMs = 0,
): Promise<void> =>
  jobs.add(db, EVALUATE_TRIGGER_JOB, trigger, { key: getTriggerKey(trigger), runAt: jobs.now() + delayMs });

export const enqueueTriggers = (
  jobs: Jobs,
  db: Database,
  triggers: readonly NotificationTrigger[],
): Promise<void> =>
  jobs.addAll(
    db,
    triggers.map((trigger) => jobs.createRow(EVALUATE_TRIGGER_JOB, trigger)),
  );
