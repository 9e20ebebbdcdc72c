import type { Side } from '@evr/game';
import { memo, type ReactElement } from 'react';
import { GradientPath } from '../art/Gradient.tsx';
import { useArtEnabled } from '../art/art-enabled.ts';

const STEEL = ['#f0f8ff', '#7f9dbd', '#33465f', '#9dbbd8', '#2b3b52'];
const COPPER = ['#ffd9a6', '#d9772f', '#83391a', '#d98a48', '#5e2a14'];

const ANGULAR_FRAME =
  'M11 0H89L100 11V129L89 140H11L0 129V11ZM12 3 3 12V52l2 2V72l-2 2v54l9 9H36l2-2H62l2 2H88l9-9V74l-2-2V54l2-2V12L88 3Z';
const ROUNDED_FRAME =
  'M10 0H90Q100 0 100 10V130Q100 140 90 140H10Q0 140 0 130V10Q0 0 10 0ZM12 3.5Q3.5 3.5 3.5 12V126Q3.5 136.5 14 136.5H86Q96.5 136.5 96.5 126V12Q96.5 3.5 88 3.5Z';

/** A card's border: angular steel for the Empire, rounded copper for the Rebels. */
export const Frame = memo(function Frame({ side }: { side: Side }): ReactElement | null {
  if (!useArtEnabled()) return null;
  return (
    <svg className="card__frame" viewBox="0 0 100 140" preserveAspectRatio="none" aria-hidden="true">
      {side === 'empire' ? (
        <>
          <GradientPath d={ANGULAR_FRAME} colors={STEEL} slanted />
          <path d="M2.4 55V71M97.6 55V71M40 137.6H60" stroke="#0c1a2c" strokeWidth="2.4" />
          <path d="M2.4 56V70M97.6 56V70M41 137.6H59" stroke="#b5ecff" strokeWidth="1" />
        </>
      ) : (
        <>
          <GradientPath d={ROUNDED_FRAME} colors={COPPER} slanted />
          <path
            d="M0 88l3.5-3v4L0 92ZM0 95l3.5-3v4L0 99ZM0 102l3.5-3v4L0 106ZM66 0h12l-2 3.5H64ZM81 0h3l-2 3.5h-3Z"
            fill="#ffeccd"
          />
          <path
            d="M44 0l2 2 4-.6L52 0ZM100 44l-2 2 .6 5 1.4 1ZM100 104l-2.4 3 2.4 2ZM26 140l3-2 5 .8 1 1.2ZM0 58l2 2-2 5ZM96.5 70h3.5v.7h-3.5ZM62 136.5h.7v3.5H62Z"
            fill="#3a190c"
          />
          <path
            d="M95.6 4.4h.01M4.7 135.3h.01M95.3 135.3h.01"
            stroke="#3a190c"
            strokeWidth="1.9"
            strokeLinecap="round"
          />
        </>
      )}
    </svg>
  );
});
