/**
 * The budgets that both transports charge for every operation, so that a new one needs no declaration to be bounded.
 * They are counted on each node, and docs/hosts/guarantees.md lists them.
 */
import { CONTRACTS, type ClientMessages, type OperationKey } from '@evr/protocol';
import { ApiError } from '../api-error.ts';
import type { Config } from '../config.ts';
import type { DiskMonitor } from './disk-monitor.ts';

export type CallKey = OperationKey | `message ${keyof ClientMessages}`;

type Scope = 'socket' | 'user' | 'address' | 'site';

type Budget = { seconds: number } & Partial<Record<Scope, number>>;

/**
 * The site's bound on `calls` is the length of the admission queue, which is fair between addresses. `moves` are
 * separate, so that other calls from the same address cannot use them up. So is `progressKilobytes`, so that
 * a few large uploads cannot stop the rest of a club from joining and chatting.
 */
export const BUDGETS = {
  calls: { seconds: 10, user: 2_000, address: 10_000 },
  moves: { seconds: 10, user: 2_000, address: 10_000 },
  messages: { seconds: 3, socket: 600 },
  storedKilobytes: { seconds: 600, user: 12_000, address: 30_000, site: 300_000 },
  progressKilobytes: { seconds: 600, user: 12_000, address: 40_000, site: 300_000 },
} satisfies Record<string, Budget>;

type BudgetName = keyof typeof BUDGETS;

/**
 * Besides reads, `DELETE`s and moderators' actions: the calls that add no data, or that running matches and rounds
 * need. Every other call is charged by its size, and is refused near a full disk.
 */
const ESSENTIAL_CALLS = new Set<CallKey>([
  'POST /logins',
  'POST /logins/restore',
  'POST /recoveries',
  'POST /recoveries/check',
  'POST /device-links/owner',
  'POST /me/password',
  'POST /me/deletion',
  'POST /me/inbox/read',
  'POST /me/vacation',
  'POST /matches/:id/moves',
  'POST /matches/:id/resign',
  'POST /matches/:id/abort',
  'POST /matches/:id/claim',
  'PUT /matches/:id/orders',
  'POST /series/:id/resign',
  'POST /tournaments/:id/leave',
  'POST /tournaments/:id/pause',
  'POST /tournaments/:id/resume',
  'POST /tournaments/:id/next',
  'POST /tournaments/:id/clock',
  'POST /tournaments/:id/swaps',
  'POST /tournaments/:id/cancel',
  'POST /tournaments/:id/results',
  'message move',
  'message watch',
  'message unwatch',
  'message watchTournament',
  'message unwatchTournament',
  'message lobby',
  'message looking',
  'message online',
]);

/** Calls that lead to a match, and so are charged its archived size. */
const MATCH_CALLS = new Set<CallKey>([
  'POST /matches',
  'POST /matches/:id/rematch',
  'POST /series/:id/rematch',
  'POST /pairing',
  'POST /challenges',
  'POST /tournaments/:id/join',
]);
const MATCH_KILOBYTES = 13;

export const isDeferrableWrite = (key: CallKey): boolean =>
  !ESSENTIAL_CALLS.has(key) &&
  !/^(GET|DELETE) /.test(key) &&
  (key.startsWith('message ') || CONTRACTS[key as OperationKey].access !== 'moderator');

export interface Payer {
  userId: string | undefined;
  address: string;
}

interface BudgetWindow {
  endsAt: number;
  usageByKey: Map<string, number>;
}

export class Budgets {
  private readonly config: Pick<Config, 'rateLimits' | 'limitScale'>;
  private readonly diskMonitor: DiskMonitor;
  private readonly windows = new Map<BudgetName, BudgetWindow>();

  constructor(config: Pick<Config, 'rateLimits' | 'limitScale'>, diskMonitor: DiskMonitor) {
    this.config = config;
    this.diskMonitor = diskMonitor;
  }

  /** Charges one call, and throws `tooFast` or `diskFull` if it must not run. */
  chargeCall(key: CallKey, payer: Payer, input: unknown, isMove = false): void {
    this.charge(isMove ? 'moves' : 'calls', payer, 1);
    if (isMove || !isDeferrableWrite(key)) return;
    if (this.diskMonitor.isNearlyFull)
      throw new ApiError('diskFull', "The server's disk is nearly full. Running matches go on.", 60);
    const kilobytes = Math.ceil(Buffer.byteLength(JSON.stringify(input)) / 1024);
    const name = key === 'POST /progress' ? 'progressKilobytes' : 'storedKilobytes';
    this.charge(name, payer, kilobytes + (MATCH_CALLS.has(key) ? MATCH_KILOBYTES : 0));
  }

  /** Charges a socket message before it is validated. */
  chargeMessage(socketId: string): void {
    this.chargeScopes('messages', [[socketId, 'socket']], 1);
  }

  charge(name: BudgetName, { userId, address }: Payer, amount: number): void {
    const scopes: [key: string, scope: Scope][] = [[address, 'address']];
    if (userId) scopes.push([userId, 'user']);
    if ('site' in BUDGETS[name]) scopes.push(['', 'site']);
    this.chargeScopes(name, scopes, amount);
  }

  /** Charges every scope or none, so that a refused client cannot use up a budget that it shares. */
  private chargeScopes(name: BudgetName, scopes: [key: string, scope: Scope][], amount: number): void {
    if (!this.config.rateLimits) return;
    const budget: Budget = BUDGETS[name];
    const { endsAt, usageByKey } = this.getWindow(name);
    for (const [key, scope] of scopes) {
      if ((usageByKey.get(key) ?? 0) + amount <= (budget[scope] ?? 0) * this.config.limitScale) continue;
      const seconds = Math.max(1, Math.ceil((endsAt - performance.now()) / 1000));
      throw new ApiError(
        'tooFast',
        `Too many ${name} for this ${scope}. Try again in ${seconds} s.`,
        seconds,
      );
    }
    for (const [key] of scopes) usageByKey.set(key, (usageByKey.get(key) ?? 0) + amount);
  }

  private getWindow(name: BudgetName): BudgetWindow {
    const now = performance.now();
    let window = this.windows.get(name);
    if (!window || window.endsAt <= now)
      this.windows.set(
        name,
        (window = { endsAt: now + BUDGETS[name].seconds * 1000, usageByKey: new Map() }),
      );
    return window;
  }
}
