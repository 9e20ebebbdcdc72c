import type { Seat } from '@evr/protocol';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useT } from '../../base/i18n/useT.ts';
import { getSeatName } from './seat-name.ts';
import { getProfilePath } from './paths.ts';
import { SeatMark } from './SeatMark.tsx';
import './player.css';

/** A seat's name with its `SeatMark`, linked to the profile for an account. */
export function PlayerName({ seat }: { seat: Seat | null }): ReactElement {
  const name = <bdi>{getSeatName(useT(), seat)}</bdi>;
  return (
    <span className="player-name">
      {seat?.kind === 'account' ? <Link href={getProfilePath(seat.name)}>{name}</Link> : name}
      <SeatMark seat={seat} />
    </span>
  );
}
