import type { Seat } from '@evr/protocol';
import type { ReactNode } from 'react';
import { createLazyModuleHook } from '../../../base/browser/lazy-module.ts';

const usePortraitModule = createLazyModuleHook(() => import('./player-portrait.ts'));

/** Only an account has a portrait, so a match between guests does not load its code. */
export function SeatPortrait({ seat }: { seat: Seat | null }): ReactNode {
  const userId = seat?.kind === 'account' ? seat.id : null;
  const portraits = usePortraitModule(Boolean(userId));
  return userId && typeof portraits === 'object' && <portraits.PlayerPortrait userId={userId} />;
}
