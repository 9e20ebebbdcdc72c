/** Builds a trigger's notification from the current state. It uses only names and times, never cards. */
import { getOpponent, type Side } from '@evr/game';
import { getTranslator } from '@evr/i18n/node';
import { isLive, TIME_CONTROLS, type ClockKind, type PushKind } from '@evr/protocol';
import { getClockExpiry } from '../../match/clock.ts';
import { getNoShowDeadline } from '../../match/deadlines.ts';
import { hasPendingMove, type MatchRecord } from '../../match/record.ts';
import { lookUpUsers } from '../../platform/users/seats.ts';
import type { Services } from '../feature.ts';
import { findCalledOffer, getOfferPath } from '../calls/index.ts';
import { findWaitingChallenge } from '../pairing/index.ts';
import type {
  CallTrigger,
  ChallengeTrigger,
  NotificationTrigger,
  ResultTrigger,
  TournamentTrigger,
  TurnTrigger,
} from './triggers.ts';

const HOUR_MS = 60 * 60_000;
const RESULT_TTL_MS = 24 * HOUR_MS;
const MAX_TURN_TTL_MS = 72 * HOUR_MS;
/** Challenges from one sender produce at most one notification per period. */
const CHALLENGE_PERIOD_MS = 10 * 60_000;
const CALL_TTL_MS = 10 * 60_000;

export type Dependencies = Services<'storage' | 'heartbeat' | 'matches'>;

type Outcome = 'won' | 'lost' | 'drawn' | 'calledOff';

export interface NotificationContent {
  /** Selects the messages `push.<message>.title` and `push.<message>.body`. */
  message:
    | Outcome
    | TournamentTrigger['message']
    | 'turn'
    | 'start'
    | 'liveStart'
    | 'timeLow'
    | 'challenge'
    | 'call'
    | 'test';
  /** The name of the other player, or of the tournament. */
  name: string;
  /** Relative to the site's URL. */
  path: string;
  tag: string;
  /** Time after which the notification is obsolete. */
  ttlMs: number;
}

export interface Notification extends NotificationContent {
  userId: string;
  /** The notification is sent as the first of these kinds that the user has not muted. */
  kinds: readonly PushKind[];
  /** See `sent_notifications`. */
  subject: string;
  mark: number;
}

/** The remaining time at which a correspondence game's warning is sent: a sixth of `initialMs`. */
export const getWarningThresholdMs = (clock: ClockKind): number => TIME_CONTROLS[clock].initialMs / 6;

export const isTurnPending = (record: MatchRecord, { side, version }: TurnTrigger): boolean =>
  hasPendingMove(record, side) && record.snapshot.askedAt[side] === version;

function getOutcome({ result }: MatchRecord, side: Side): Outcome {
  if (result?.winner) return result.winner === side ? 'won' : 'lost';
  return result?.reason === 'points' || result?.reason === 'events' ? 'drawn' : 'calledOff';
}

function buildMatchNotification(
  record: MatchRecord,
  trigger: TurnTrigger | ResultTrigger,
  now: number,
): Notification | null {
  const { id, seats, settings, policy, snapshot } = record;
  const { type, side } = trigger;
  const userId = seats[side]?.id;
  if (!userId) return null;
  const name = seats[getOpponent(side)]?.name ?? '';
  const common = { userId, name, subject: `${type}:${id}`, path: `m/${id}`, tag: id };
  if (trigger.type === 'result')
    return { ...common, kinds: ['result'], message: getOutcome(record, side), mark: 0, ttlMs: RESULT_TTL_MS };
  if (!isTurnPending(record, trigger)) return null;
  const deadline = Math.min(
    getClockExpiry(snapshot.clock, side),
    getNoShowDeadline(record),
    snapshot.activeAt + policy.idleMs,
  );
  const turn = { ...common, mark: trigger.version, ttlMs: Math.min(deadline - now, MAX_TURN_TTL_MS) };
  if (trigger.type === 'timeLow') return { ...turn, kinds: ['timeLow'], message: 'timeLow' };
  if (snapshot.state?.round !== 0) return { ...turn, kinds: ['turn'], message: 'turn' };
  return { ...turn, kinds: ['start', 'turn'], message: isLive(settings.clock) ? 'liveStart' : 'start' };
}

async function buildChallengeNotification(
  { storage: { db }, heartbeat }: Dependencies,
  { id }: ChallengeTrigger,
): Promise<Notification | null> {
  const now = heartbeat.now();
  const row = await findWaitingChallenge(db, id, now);
  if (!row) return null;
  const subject = `challenge:${row.from_id}`;
  return {
    userId: row.to_id,
    kinds: ['challenge'],
    message: 'challenge',
    subject,
    mark: Math.floor(now / CHALLENGE_PERIOD_MS),
    path: '',
    tag: subject,
    name: (await lookUpUsers(db, [row.from_id]))(row.from_id).name,
    ttlMs: row.expires_at - now,
  };
}

function buildTournamentNotification({
  message,
  id,
  version,
  userId,
  name,
}: TournamentTrigger): Notification {
  const subject = `tournament:${id}`;
  return {
    userId,
    kinds: ['result'],
    message,
    subject,
    mark: version,
    path: `t/${id}`,
    tag: subject,
    name,
    ttlMs: RESULT_TTL_MS,
  };
}

async function buildCallNotification(
  services: Dependencies,
  call: CallTrigger,
): Promise<Notification | null> {
  const offer = await findCalledOffer(services, call);
  if (!offer) return null;
  return {
    userId: call.user_id,
    kinds: ['call'],
    message: 'call',
    subject: 'call',
    mark: call.at,
    path: getOfferPath(offer),
    tag: 'call',
    name: offer.user.name,
    ttlMs: CALL_TTL_MS,
  };
}

/** Returns null if the trigger is obsolete: the move has been made, or the other user is no longer waiting. */
export async function buildNotification(
  services: Dependencies,
  trigger: NotificationTrigger,
): Promise<Notification | null> {
  if (trigger.type === 'challenge') return buildChallengeNotification(services, trigger);
  if (trigger.type === 'tournament') return buildTournamentNotification(trigger);
  if (trigger.type === 'call') return buildCallNotification(services, trigger);
  return buildMatchNotification(
    await services.matches.read(trigger.match),
    trigger,
    services.heartbeat.now(),
  );
}

export function formatNotification(
  language: string,
  { message, name, ttlMs }: NotificationContent,
): { title: string; body: string } {
  const t = getTranslator(language);
  const hours = Math.max(1, Math.ceil(ttlMs / HOUR_MS));
  return { title: t(`push.${message}.title`), body: t(`push.${message}.body`, { name, hours }) };
}
