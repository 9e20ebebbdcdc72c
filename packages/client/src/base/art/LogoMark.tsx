import type { ReactElement } from 'react';
import { GradientPath } from './Gradient.tsx';
import { Mark, type MarkProps } from './Mark.tsx';

/** The logo mark: an angular half and a round half, with a star between them. */
export function LogoMark({ className }: MarkProps): ReactElement {
  return (
    <Mark className={className}>
      <GradientPath d="M-4-47-47-23V23L-4 47V32L-33 15V-15L-4-32Z" colors={['#e6f5ff', '#5aa9ec']} />
      <GradientPath d="M4-46A46.2 46.2 0 0 1 4 46V32A32.3 32.3 0 0 0 4-32Z" colors={['#ffc27d', '#f2692c']} />
      <path d="M0-27Q4-4 24 0Q4 4 0 27Q-4 4-24 0Q-4-4 0-27Z" fill="#ffe7a8" />
    </Mark>
  );
}
