import type { User } from '@evr/protocol';
import { getSession } from '../../api/index.ts';

/** The owner of what a guest, or a visitor with no session, plays on this device. */
export const GUEST_OWNER = '';

/** The id under which this device stores the solo play of `user`. */
export const getOwner = (user: User | undefined): string =>
  user?.kind === 'account' ? user.id : GUEST_OWNER;

export const getCurrentOwner = (): string => getOwner(getSession()?.user);
