import type { Inbox, User } from '@evr/protocol';
import type { MatchSubscription } from '../match/events.ts';
import type { SettleHook } from '../match/lifecycle-hooks.ts';
import type { MatchServices } from '../match/match-services.ts';
import type { LocalMatchListener } from '../match/registry.ts';
import type { Topics } from '../platform/cluster/bus.ts';
import type { JobHandler } from '../platform/jobs/job.ts';
import type { Route } from '../platform/route.ts';
import type { Message } from '../platform/sockets/message.ts';
import type { GameSocket } from '../platform/sockets/types.ts';
import type { UserDataHooks } from '../platform/users/user-data.ts';
import type { InvitationScope } from '../platform/users/invitations.ts';
import type { Platform } from '../platform/platform.ts';

type ServiceName = keyof Platform | 'matches' | 'matchFactory' | 'matchPresence';

/** The named services. A feature's `Dependencies` type lists exactly those that it uses. */
export type Services<Name extends ServiceName> = Pick<MatchServices, Name>;

export type InboxSource = (user: User) => Promise<Partial<Omit<Inbox, 'matches'>>>;

/** A feature's declarative registration: its routes, socket messages, hooks, jobs and subscriptions. */
export interface Feature {
  /** Label for the feature's errors in logs and metrics. */
  name: string;
  routes?: Route[];
  messages?: Message[];
  /** Hooks that export and delete a user's rows in the feature's tables. */
  userData?: UserDataHooks;
  /** Admits visitors to a members-only site without `INVITE_CODE`. Only one feature can have it. */
  invitationScope?: InvitationScope;
  /** Contributes to a user's inbox. The feature publishes the `inbox` notice when the contribution changes. */
  inbox?: InboxSource;

  // The three ways to observe a match.
  /** Runs in the transaction that stores a result. */
  settleMatch?: SettleHook;
  /** Durable jobs, enqueued in the transaction of their event and run at least once, on any node. */
  matchJobs?: MatchSubscription[];
  /** Called on this node only and lost on a crash, so use it only for notifications and caches. */
  onLocalMatchEvent?: LocalMatchListener;

  jobs?: JobHandler[];
  /** Bus listeners. Delivery between nodes is best-effort. */
  subscriptions?: { [Topic in Exclude<keyof Topics, 'match'>]?: (...message: Topics[Topic]) => unknown };
  onDisconnect?(socket: GameSocket): void;
  /** Tasks that every node runs periodically, each with its interval in seconds. */
  periodicTasks?: [seconds: number, run: () => unknown][];
  /** Called on shutdown. */
  close?(): unknown;
}
