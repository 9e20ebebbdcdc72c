import type { User } from '@evr/protocol';
import { ApiError } from '../api-error.ts';
import type { Limits } from '../limits/limits.ts';
import type { Database } from '../storage/storage.ts';
import { lockUser, toUser } from './user-rows.ts';
import { areSecretsEqual, createUnauthorizedError } from './user-service.ts';

/** A further admission evicts the oldest. */
const MAX_ADMISSIONS = 50;

/** A kind of event, such as a tournament, whose ID admits a visitor to that event only. */
export interface InvitationScope {
  acceptsInvite(invite: string): Promise<boolean>;
  /** Returns the IDs of the events that the resource `/<collection>/<id>` belongs to. */
  listEventIds(collection: ScopedCollection, id: string): Promise<string[]>;
}

const SCOPED_COLLECTIONS = ['matches', 'series', 'tournaments', 'seasons'] as const;
type ScopedCollection = (typeof SCOPED_COLLECTIONS)[number];

/** Accepts a whole invitation link or tournament link in place of its code. */
function extractInvite(text: string, code: string): string {
  const url = areSecretsEqual(text, code) ? null : URL.parse(text);
  return url?.searchParams.get('invite') ?? url?.pathname.match(/\/t\/(\w+)/)?.[1] ?? text;
}

/** Combines the user's `visitor_of` with `admission`. Null, which is membership, absorbs any other value. */
export async function addAdmission(
  transaction: Database,
  userId: string,
  admission: string | null,
): Promise<User> {
  const row = await lockUser(transaction, userId);
  if (!row) throw createUnauthorizedError();
  const ids = new Set(`${row.visitor_of} ${admission}`.split(' '));
  const visitor_of = row.visitor_of && admission && [...ids].slice(-MAX_ADMISSIONS).join(' ');
  await transaction.updateTable('users').set({ visitor_of }).where('id', '=', userId).execute();
  return toUser({ ...row, visitor_of });
}

/** Validates invitations on a members-only site, and confines visitors to the events that invited them. */
export class Invitations {
  scope: InvitationScope | undefined;
  private readonly code: string | undefined;
  private readonly limits: Limits;

  constructor(code: string | undefined, limits: Limits) {
    this.code = code;
    this.limits = limits;
  }

  /** Returns the `visitor_of` that the invitation grants, which is null for membership. Throws if it is invalid. */
  async redeemInvite(submittedInvite: string | undefined, address: string): Promise<string | null> {
    if (this.code === undefined) return null;
    await this.limits.consumePoints('invitations', address);
    const invite = extractInvite(submittedInvite?.trim() ?? '', this.code);
    const isCode = areSecretsEqual(invite, this.code);
    if (!isCode && !(await this.scope?.acceptsInvite(invite)))
      throw new ApiError('needsInvite', 'This site is for members. Send a valid `invite`.');
    await this.limits.refundPoints('invitations', address);
    return isCode ? null : invite;
  }

  isVisitor(user: User | null): user is User & { visitorOf: string[] } {
    return this.code !== undefined && user?.visitorOf !== undefined;
  }

  /** Throws if `user` is a visitor, unless `isAllowed` and the resource, if there is one, is in one of their events. */
  async assertAdmitted(
    user: User | null,
    isAllowed: boolean,
    collection?: string,
    id?: string,
  ): Promise<void> {
    if (!this.isVisitor(user)) return;
    const scoped = SCOPED_COLLECTIONS.find((name) => name === collection);
    if (
      isAllowed &&
      (!scoped ||
        (await this.scope?.listEventIds(scoped, id ?? ''))?.some((eventId) =>
          user.visitorOf.includes(eventId),
        ))
    )
      return;
    throw new ApiError(
      'needsInvite',
      "A tournament's invitation admits only to that tournament. Send the site's code to POST /me/invitations.",
    );
  }
}
