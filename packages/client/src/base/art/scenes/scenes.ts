import type { ReactElement } from 'react';
import { URBAN_SCENES } from './urban.tsx';
import { SPACE_SCENES } from './space.tsx';
import { OUTDOOR_SCENES } from './outdoor.tsx';

export const SCENES: Readonly<Record<string, () => ReactElement>> = {
  ...SPACE_SCENES,
  ...OUTDOOR_SCENES,
  ...URBAN_SCENES,
};
