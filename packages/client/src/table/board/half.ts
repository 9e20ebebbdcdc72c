import type { Side, View } from '@evr/game';

export type TablePosition = 'top' | 'bottom';

/** A side of `view`, and the half of the table in which it is rendered. */
export interface TableHalf {
  view: View;
  side: Side;
  position: TablePosition;
}
