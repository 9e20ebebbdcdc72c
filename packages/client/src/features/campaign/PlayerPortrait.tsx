import { STYLES } from '@evr/bots/campaign';
import { getOpponent } from '@evr/game';
import type { ReactNode } from 'react';
import { useApiQuery } from '../../api/index.ts';
import { OpponentPortrait } from './OpponentPortrait.tsx';
import './portraits.css';

/** The portrait that account `userId` has chosen, or `fallback`. */
export function PlayerPortrait({ userId, fallback }: { userId: string; fallback?: ReactNode }): ReactNode {
  const portrait = useApiQuery('GET /players/:id/portrait', { params: { id: userId } }).data?.portrait;
  const style = STYLES.find((candidate) => candidate === portrait?.style);
  if (!portrait || !style) return fallback;
  return (
    <span className="player-portrait">
      <OpponentPortrait botSide={getOpponent(portrait.side)} style={style} />
    </span>
  );
}
