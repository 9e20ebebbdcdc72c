import type { Seat } from '@evr/protocol';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useT } from '../../base/i18n/useT.ts';
import { getProfilePath } from './paths.ts';
import { getSeatName } from './seat-name.ts';

interface NameLinkProps {
  seat: Seat | null;
  className?: string;
  /** Distinguishes namesakes. */
  suffix?: string;
}

/** A seat's name, linked to the profile for an account. */
export function NameLink({ seat, className, suffix }: NameLinkProps): ReactElement {
  const name = getSeatName(useT(), seat);
  return (
    <bdi className={className}>
      {seat?.kind === 'account' ? (
        <Link href={getProfilePath(seat.name)} className="name-link">
          {name}
        </Link>
      ) : (
        name
      )}
      {suffix}
    </bdi>
  );
}
