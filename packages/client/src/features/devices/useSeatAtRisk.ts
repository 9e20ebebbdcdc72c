import { readStorageItem } from '../../base/browser/storage.ts';
import { useUser } from '../../api/index.ts';

/** True for a guest whose token is held only in memory, because localStorage is blocked or full. */
export function useSeatAtRisk(): boolean {
  const user = useUser();
  return user?.kind === 'guest' && !readStorageItem('evr.session')?.includes(user.id);
}
