import type { ReactElement } from 'react';
import { DIPLOMACY_VIGNETTES } from './diplomacy.tsx';
import { FORCE_VIGNETTES } from './force.tsx';
import { MILITARY_VIGNETTES } from './military.tsx';
import { RECON_VIGNETTES } from './recon.tsx';

/**
 * Illustrations of regular cards, by card id. They use x = 70 to 250 of a scene's viewBox. Cards of one kind share a
 * palette.
 */
export const VIGNETTES: Readonly<Record<string, () => ReactElement>> = {
  ...MILITARY_VIGNETTES,
  ...DIPLOMACY_VIGNETTES,
  ...RECON_VIGNETTES,
  ...FORCE_VIGNETTES,
};
