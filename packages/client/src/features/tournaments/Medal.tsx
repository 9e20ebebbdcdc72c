import type { ReactElement } from 'react';
import './medal.css';

/** Shows `rank`. Ranks 1 to 3 get medal colours unless `plain` is set. */
export const Medal = ({ rank, plain }: { rank: number; plain?: boolean }): ReactElement => (
  <span className="medal" data-rank={plain || rank > 3 ? undefined : rank}>
    {rank}
  </span>
);
