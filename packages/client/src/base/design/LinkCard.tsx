import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon, type IconName } from '../art/Icon.tsx';
import './link-card.css';

interface LinkCardProps {
  href: string;
  icon: IconName;
  title: string;
  /** Highlights the card. */
  isActive?: boolean;
  /** The lines under the title. */
  children?: ReactNode;
}

export function LinkCard({ href, icon, title, isActive, children }: LinkCardProps): ReactElement {
  return (
    <Link href={href} className="link-card" data-active={isActive}>
      <span className="link-card__mark">
        <Icon name={icon} />
      </span>
      <span className="link-card__text">
        <strong>
          <bdi>{title}</bdi>
        </strong>{' '}
        {children}
      </span>
      <Icon name="next" />
    </Link>
  );
}
