import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { runAnimation, type Box } from './animations.ts';
import { MOVEMENTS, type Effect } from './effects.ts';

const TRAVEL_MS = 240;
const MARK_MS = 800;
const SHAKE = { translate: ['0 0', '-5px 3px', '4px -3px', '-3px -2px', '2px 1px', '0 0'] };
/** Width and opacity of the stacked strokes of a glowing line, outermost first. */
const GLOW_STROKES = [
  [16, 0.18],
  [9, 0.4],
  [5, 1],
] as const;

function GlowingPath({ d, color, viewBox }: { d: string; color: string; viewBox: string }): ReactElement {
  return (
    <svg viewBox={viewBox} preserveAspectRatio="none" stroke={color}>
      {GLOW_STROKES.map(([width, opacity]) => (
        <path key={width} d={d} strokeWidth={width} strokeOpacity={opacity} />
      ))}
      <path d={d} strokeWidth="2" stroke="#fff" />
    </svg>
  );
}

export interface StrikeProps {
  effect: Effect;
  from: Box;
  to: Box;
}

/** A power's animation: a trail from the acting card, then a mark on the target. */
export function Strike({ effect, from, to }: StrikeProps): ReactElement {
  const trail = useRef<HTMLDivElement>(null);
  const mark = useRef<HTMLDivElement>(null);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const size = Math.max(96, to.width * 1.6);

  useLayoutEffect(() => {
    const delay = effect.trail ? TRAVEL_MS : 0;
    runAnimation(
      trail.current,
      { scale: ['0 1', '1 1', '1 1.2', '1 0.6'], opacity: [1, 1, 1, 0] },
      { duration: TRAVEL_MS * 3 },
    );
    const frames = { ...MOVEMENTS[effect.movement], opacity: [0.4, 1, 1, 1, 0] };
    runAnimation(mark.current, frames, { duration: MARK_MS, delay });
    if (!effect.heavy) return;
    for (const row of mark.current?.closest('.table')?.querySelectorAll('.table-row') ?? [])
      runAnimation(row, SHAKE, { duration: 320, delay });
  }, [effect]);

  return (
    <>
      {effect.trail && (
        <div
          ref={trail}
          className="table-trail"
          style={{ left: from.x, top: from.y, width: length, rotate: `${angle}rad` }}
        >
          <GlowingPath d={effect.trail} color={effect.color} viewBox="0 -20 100 40" />
        </div>
      )}
      <div
        ref={mark}
        className="table-mark"
        style={{ left: to.x - size / 2, top: to.y - size / 2, width: size, color: effect.color }}
      >
        <GlowingPath d={effect.mark} color={effect.color} viewBox="-50 -50 100 100" />
      </div>
    </>
  );
}
