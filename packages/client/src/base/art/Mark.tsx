import type { ReactElement, ReactNode } from 'react';
import './art.css';

export interface MarkProps {
  className?: string;
}

/** A decorative square SVG, 1em wide, with a 100 x 100 viewBox centred on the origin. */
export function Mark({ className = '', children }: MarkProps & { children: ReactNode }): ReactElement {
  return (
    <svg className={`art-mark ${className}`} viewBox="-50 -50 100 100" aria-hidden="true">
      {children}
    </svg>
  );
}
