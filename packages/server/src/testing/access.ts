/** Building blocks for a feature's `testing/access.ts`, whose cases `transport/access.test.ts` runs. */
import { createRunningMatch, createWonMatch } from './accounts.ts';

/** `owner` is the account that the request is about, and `other` is an unrelated account. */
export const ROLES = ['nobody', 'guest', 'other', 'owner', 'moderator'] as const;

export interface AccessCase {
  /** Creates what the request needs, and returns its path parameters, `query` and `body`. */
  arrange?(users: { role; owner; partner }, node): object | Promise<object>;
  /** The statuses that differ from those that follow from the contract's `access` and `status`. */
  statuses?: Partial<Record<(typeof ROLES)[number], number>>;
}

/** Cases by operation key, or by `message <name>` for a socket message. */
export type AccessCases = Record<string, AccessCase>;

export const OWNER_ONLY = { guest: 403, other: 403, moderator: 403 };
export const GUEST_ONLY = { other: 403, owner: 403, moderator: 403 };

export const arrangeBody = (body) => () => ({ body });
export const arrangeOwnerName = ({ owner }) => ({ username: owner.user.name });
export const arrangePartnerId = ({ partner }) => ({ id: partner.user.id });
export const arrangeRunningMatch = ({ owner, partner }) => createRunningMatch(owner, partner);
export const arrangeFinishedMatch = ({ owner, partner }) => createWonMatch(owner, partner);
