import type { Side } from '@evr/game';
import type { ReactElement, ReactNode } from 'react';
import { Frame } from './Frame.tsx';
import './card.css';

/** `label` and `short` are shown on a small card, `name` and `text` on a large one. */
export interface CardTextProps {
  label: string;
  name: string;
  short: string;
  text: string;
}

export function CardTexts({ label, name, short, text }: CardTextProps): ReactElement {
  return (
    <>
      <span className="card__name">
        <span className="card__label">{label}</span>
        <span className="card__title">{name}</span>
      </span>
      <span className="card__rules">
        <span className="card__short">{short}</span>
        <span className="card__text">{text}</span>
      </span>
    </>
  );
}

interface CardLayoutProps extends CardTextProps {
  side: Side;
  kind: string;
  value: number;
  exhausted?: boolean;
  /** The illustration. */
  children: ReactNode;
}

/** Markup of a resource card. It imports neither the card catalogue nor the art, which keeps it out of their chunks. */
export function CardLayout({
  side,
  kind,
  value,
  exhausted,
  children,
  ...texts
}: CardLayoutProps): ReactElement {
  return (
    <span className={`card ${exhausted ? 'card--exhausted' : ''}`} data-side={side} data-kind={kind}>
      <span className="card__face">
        <span className="card__art">{children}</span>
        <CardTexts {...texts} />
        <Frame side={side} />
      </span>
      <span className="card__value">
        <span>{value}</span>
      </span>
    </span>
  );
}
