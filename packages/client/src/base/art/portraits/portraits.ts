import type { Portrait } from './layers.ts';
import { LEADER_PORTRAITS } from './leaders.ts';
import { OFFICER_PORTRAITS } from './officers.ts';
import { REBEL_PORTRAITS } from './rebels.ts';
import { UNDERWORLD_PORTRAITS } from './underworld.ts';

export const PORTRAITS: Readonly<Record<string, Portrait>> = {
  ...LEADER_PORTRAITS,
  ...OFFICER_PORTRAITS,
  ...UNDERWORLD_PORTRAITS,
  ...REBEL_PORTRAITS,
};
