import type { ReactElement } from 'react';
import { PlayerPortrait } from '../../features/campaign/index.ts';
import { Badge } from '../../shell/players/Badge.tsx';
import './avatar.css';

/** Each portrait costs a request, so only this many rows of a list show one. */
const MAX_PORTRAITS = 10;

interface AvatarProps {
  name: string;
  /** Null for a guest, who has no portrait. */
  accountId: string | null;
  rowIndex: number;
}

export function Avatar({ name, accountId, rowIndex }: AvatarProps): ReactElement {
  const badge = <Badge name={name} />;
  return (
    <span className="avatar">
      {accountId && rowIndex < MAX_PORTRAITS ? <PlayerPortrait userId={accountId} fallback={badge} /> : badge}
    </span>
  );
}
