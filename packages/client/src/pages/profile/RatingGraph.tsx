import type { Profile } from '@evr/protocol';
import { useState, type PointerEvent, type ReactElement } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import './rating-graph.css';

const FIRST_RATING = 1500;
const STEPS = [10, 25, 50, 100, 200, 250, 500, 1000];
const MAX_GRID_INTERVALS = 4;

/** Round numbers that enclose the ratings, highest first. */
function computeGridLines(low: number, high: number): number[] {
  const countIntervals = (step: number): number => Math.floor(high / step) + 1 - Math.floor(low / step);
  const step = STEPS.find((item) => countIntervals(item) <= MAX_GRID_INTERVALS) ?? Math.max(...STEPS);
  return Array.from(
    { length: countIntervals(step) + 1 },
    (_, index) => (Math.floor(high / step) + 1 - index) * step,
  );
}

/** Plots the rating per match. The SVG scales non-uniformly, so the labels are HTML. */
export function RatingGraph({ profile }: { profile: Profile }): ReactElement {
  const t = useT();
  const start = { match: 0, rating: FIRST_RATING, at: profile.createdAt };
  const points = [start, ...profile.graph];
  const [hoveredIndex, setHoveredIndex] = useState<number | null>(null);
  const shown = points.at(hoveredIndex ?? -1) ?? start;

  const ratings = points.map(({ rating }) => rating);
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const grid = computeGridLines(low, high);
  const [top, bottom] = [Math.max(...grid), Math.min(...grid)];
  const toX = (match: number): number => (100 * match) / profile.ratedMatches;
  const toY = (rating: number): number => (100 * (top - rating)) / (top - bottom);
  const line = points.map(({ match, rating }) => `${toX(match)},${toY(rating)}`).join(' ');

  function handlePointer({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    setHoveredIndex(Math.round(Math.min(Math.max((clientX - left) / width, 0), 1) * (points.length - 1)));
  }

  return (
    <figure className="rating-graph">
      <div
        className="rating-graph__plot"
        role="img"
        aria-label={t('profile.graph', { count: profile.ratedMatches, rating: profile.rating, low, high })}
        onPointerDown={handlePointer}
        onPointerMove={handlePointer}
        onPointerLeave={() => setHoveredIndex(null)}
      >
        {grid.map((rating) => (
          <span key={rating} className="rating-graph__level" style={{ top: `${toY(rating)}%` }}>
            <span>{rating}</span>
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={`0,100 ${line} 100,100`} />
          <polyline points={line} />
        </svg>
        <span
          className="rating-graph__dot"
          style={{ left: `${toX(shown.match)}%`, top: `${toY(shown.rating)}%` }}
        />
      </div>
      <figcaption className="hint">
        {t('profile.graph.point', { ...shown, at: new Date(shown.at) })}
      </figcaption>
    </figure>
  );
}
