import { memo, type ReactElement } from 'react';
import { createDots } from './geometry.ts';
import './StarField.css';

const LAYERS = [
  { count: 420, width: 1, color: '#8fa3cc', opacity: 0.5 },
  { count: 110, width: 1.6, color: '#cfe2ff', opacity: 0.6 },
  { count: 22, width: 2.4, color: '#ffe9cf', opacity: 0.75 },
].map((layer, seed) => ({ ...layer, path: createDots(seed + 1, layer.count, 1600, 1000) }));

/** A static background that fills the viewport, behind the content of the nearest stacking context. */
export const StarField = memo(function StarField({ className = '' }: { className?: string }): ReactElement {
  return (
    <svg
      className={`star-field ${className}`}
      viewBox="0 0 1600 1000"
      preserveAspectRatio="xMidYMid slice"
      strokeLinecap="round"
      aria-hidden="true"
    >
      {LAYERS.map(({ path, width, color, opacity }) => (
        <path key={color} d={path} stroke={color} strokeWidth={width} opacity={opacity} />
      ))}
    </svg>
  );
});
