import { listStorageKeys } from '../../base/browser/storage.ts';
import { hasPlayed } from '../../features/learn/index.ts';
import { getSession, wasSessionRestored } from '../../api/index.ts';

/** Every online match leaves a localStorage key with this prefix. */
const WITNESS_PREFIX = 'evr.witness.';

export const isNewcomer = (): boolean =>
  !hasPlayed() &&
  !wasSessionRestored() &&
  getSession()?.user.kind !== 'account' &&
  listStorageKeys(WITNESS_PREFIX).length === 0;
