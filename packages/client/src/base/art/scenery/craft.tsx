/** Ships and vehicles, each about 100 units long at `scale` 1 and facing right. */
import type { ReactElement } from 'react';
import { createDots, createOval, createSymmetricPath } from '../geometry.ts';
import { Glow } from '../Gradient.tsx';
import { toTransform, type Placement } from './sky.tsx';

export function Destroyer(placement: Placement): ReactElement {
  return (
    <g transform={toTransform(placement)}>
      <Glow x={-52} y={2} r={16} ry={10} color="#6cc4ff" />
      <path d="M-50 1 60 7-34 17-48 10Z" fill="#2b364b" />
      <path d="M-46-11 60 6-38 6-52-1Z" fill="#b3c1d6" />
      <path d="M-46-11 60 6-44-4Z" fill="#e0e9f6" />
      <path d="M-44-3V-13L-22-12-20-8-6-6-3-3 8-1V1ZM-39-12-37-21H-31L-28-12Z" fill="#7b8ba5" />
      <path d="M-44-13-22-12-20-8-6-6-44-9ZM-44-25H-25L-23-22-25-20H-44Z" fill="#d3deee" />
      <path d={createOval(-40, -26.5, 1.7) + createOval(-29, -26.5, 1.7)} fill="#a5b4ca" />
      <path d="M-30 6-36-2M-12 6-18 1M8 6 3 2M26 6 22 3" stroke="#7b8ba5" strokeWidth=".4" />
      <path
        d="M-38 7 50 7M-42-22H-26M-42-6-10-3"
        stroke="#fff3c9"
        strokeWidth=".6"
        strokeDasharray="1 1.5 .5 2"
      />
    </g>
  );
}

/** The Empire's fighter. */
export function Interceptor(placement: Placement): ReactElement {
  return (
    <g transform={toTransform(placement)} stroke="#a9bbd4" strokeWidth="1.6" strokeLinejoin="round">
      <path d="M-32-42-18-26V26L-32 42-44 22V-22ZM-32-42V42M-44-22-18 26M-44 22-18-26" fill="#131a28" />
      <path d="M-30-3-10-6H10L30-3V3L10 6H-10L-30 3Z" fill="#7487a3" stroke="none" />
      <circle r="14" fill="#8fa2bd" stroke="none" />
      <path d={`${createOval(2, 0, 8.5)}M2-8V8M-6 0H10M-4-6 8 6M-4 6 8-6`} fill="#0a0f1a" strokeWidth="1" />
      <path d="M34-46 48-25V25L34 46 21 28V-28ZM34-46V46M21-28 48 25M21 28 48-25" fill="#131a28" />
    </g>
  );
}

/** The Rebels' fighter. */
export function Starfighter(placement: Placement): ReactElement {
  return (
    <g transform={`${toTransform(placement)} rotate(90)`}>
      <path d={createSymmetricPath('M8 38L14 38L11 84Z')} fill="#ff8a70" opacity=".55" />
      <Glow x={0} y={42} r={26} ry={16} color="#ff7a5c" />
      <path d={createSymmetricPath('M6 16L34 25L34 33L6 38Z')} fill="#8d8a88" />
      <path d={createSymmetricPath('M6 10L42 17L42 27L6 33Z')} fill="#e9e2d4" />
      <path d={createSymmetricPath('M24 13.5L33 15.3L33 28.5L24 30Z')} fill="#d6482a" />
      <path d={createSymmetricPath('M42 29L42-16M34 34L34-4')} stroke="#c9c4ba" strokeWidth="1.6" />
      <path d={createSymmetricPath('M7 6L15 6L15 24L13.5 39L8.5 39L7 24Z')} fill="#76777e" />
      <path d={createSymmetricPath('M0-52L2.6-47L7 6L7 32L0 35Z')} fill="#f7f1e4" />
      <path d="M0-52 2.6-47 7 6V32L0 35Z" fill="#c4bcae" />
      <path d={createSymmetricPath('M2-36L3.4-36L5.8-8L4-8Z')} fill="#d6482a" />
      <path d={createSymmetricPath('M0-12L2.4-11L3.6 5L0 7Z')} fill="#1a2638" />
      <circle cy="13" r="2.8" fill="#3a74cc" />
    </g>
  );
}

export function Freighter(placement: Placement): ReactElement {
  return (
    <g transform={toTransform(placement)}>
      <path d="M-34-12-130 0-34 14Z" fill="#8fdcff" opacity=".3" />
      <Glow x={-40} y={1} r={30} ry={22} color="#7fd4ff" />
      <path d="M-26-13Q-52 1-26 16" fill="none" stroke="#e6faff" strokeWidth="4" />
      <path d={`${createOval(0, 4, 37, 18)}M24-8 62-6V1H30ZM22 18 62 13V6H30Z`} fill="#4d4a4e" />
      <path d="M14-16.5 62-7V-3H28ZM14 16.5 62 9V4H28Z" fill="#bdb6a8" />
      <path d={createOval(0, 0, 37, 18)} fill="#dcd5c5" />
      <path d="M0 0-8-17.5H4ZM0 0-10 17H2ZM0-2H40V3H0Z" fill="#a39d92" />
      <path
        d={createOval(0, 0, 25, 12) + createOval(0, -1, 8, 4)}
        fill="none"
        stroke="#7d7872"
        strokeWidth=".8"
      />
      <path
        d={
          createOval(-20, -5, 3, 1.6) +
          createOval(-23, 0, 3, 1.6) +
          createOval(-20, 5, 3, 1.6) +
          createOval(0, -2, 4, 2)
        }
        fill="#55525a"
      />
      <path d="M14-12l8 2-5 3-6-1ZM-16 10l5 2-3 3-6-2Z" fill="#b4502e" />
      <path d="M8 7 22 20H34" fill="none" stroke="#eee7d8" strokeWidth="6" strokeLinejoin="round" />
      <path d="M33 17 40 19V21L33 23Z" fill="#1a2638" />
    </g>
  );
}

/** A transport ship, also used as a diplomatic cruiser. */
export function Transport(placement: Placement): ReactElement {
  return (
    <g transform={toTransform(placement)}>
      <path d="M-46-4-120 0-46 5Z" fill="#ffd9a0" opacity=".35" />
      <Glow x={-50} y={0} r={22} ry={14} color="#ffb866" />
      <path d="M-40 2H40L30 10H-32Z" fill="#3f3d46" />
      <path d="M-30 7H30" stroke="#c9773c" strokeWidth="4" strokeDasharray="5 2 3 1" />
      <path d="M-48-5Q-10-17 28-10Q48-6 54 2Q0 6-48 4Z" fill="#e6dfd0" />
      <path d="M-48 0Q0 1 51-1L54 2Q0 6-48 4ZM-32-9-30-16H-20L-22-11Z" fill="#a39d96" />
      <path d="M-12-12V4M6-12V4M24-10V3" stroke="#8d8780" strokeWidth=".6" />
      <path d="M30-9.5 36-8V3H30Z" fill="#c8482a" />
    </g>
  );
}

export function Shuttle(placement: Placement): ReactElement {
  return (
    <g transform={toTransform(placement)}>
      <Glow x={0} y={2} r={26} ry={14} color="#8fd0ff" />
      <path d={createSymmetricPath('M0-52L2-50L4-6L13-4L16 2L50 36L46 38L12 9L0 10Z')} fill="#e3ebf6" />
      <path d="M0-52 2-50 4-6 13-4 16 2 50 36 46 38 12 9 0 10Z" fill="#8b9bb4" />
      <path d={createSymmetricPath('M0-3L6-2L7 8L4 17L0 18Z')} fill="#c4d0e2" />
      <path d={createSymmetricPath('M0 1L4.5 1L4 7L0 8Z')} fill="#131a28" />
    </g>
  );
}

/** The origin is at the base. */
export function Walker({ haze, ...placement }: Placement & { haze?: string }): ReactElement {
  return (
    <g transform={toTransform(placement)} fill="none" strokeLinejoin="round">
      <path d="M-16-46-10-25-15-3M12-46 8-24 4-3" stroke={haze ?? '#39455b'} strokeWidth="5" />
      <path d="M-24-46-28-24-32-3M18-46 29-28 27-3M24-60H38" stroke={haze ?? '#5f6e88'} strokeWidth="6" />
      <path
        d="M-39 0l2-6h10l2 6ZM20 0l2-6h10l2 6ZM-21 0l2-5h8l2 5ZM-2 0l2-5h8l2 5ZM-28-50H22V-42H-28Z"
        fill={haze ?? '#39455b'}
      />
      <path d="M-36-50V-68L-14-74V-77H10V-74L27-71V-50ZM35-67 50-66 57-59V-53H35Z" fill={haze ?? '#8494ad'} />
      <path d="M50-53H65M46-60H62" stroke={haze ?? '#39455b'} strokeWidth="1.3" />
      {!haze && (
        <>
          <path d="M-36-68-14-74V-77H10V-74L27-71V-68L-14-71-36-65ZM35-67 50-66 52-64H35Z" fill="#d5e0f0" />
          <path
            d={`M-14-72V-50M10-72V-50M-8-64H4V-56H-8ZM-36-54H27${createOval(-28, -24, 3)}${createOval(29, -28, 3)}`}
            stroke="#39455b"
            strokeWidth=".9"
          />
          <path d="M49-63H54" stroke="#ff4a3a" strokeWidth="1.4" />
        </>
      )}
    </g>
  );
}

export function Probe(placement: Placement): ReactElement {
  return (
    <g transform={toTransform(placement)}>
      <path
        d="M-14 6-22 24-17 42l-4 5M-6 8-9 30-4 50M4 8 8 26 4 40l4 5M13 6 23 20 21 38l5 3M-6-22V-44M5-22V-36"
        fill="none"
        stroke="#1b2330"
        strokeWidth="2.2"
        strokeLinejoin="round"
      />
      <path d="M-27-7Q-22-25 0-25T27-7L16-2 19 5 10 11H-10L-19 5-16-2Z" fill="#1b2330" />
      <path d="M-25-9Q-20-23 0-23Q-12-19-15-9ZM-17 3H17L16 5H-16Z" fill="#7d93ad" />
      <path
        d={createOval(-6, -12, 3) + createOval(18, -11, 2.4)}
        fill="#05070c"
        stroke="#7d93ad"
        strokeWidth=".7"
      />
      <Glow x={7} y={-12} r={13} color="#ff3a2a" />
      <circle cx="7" cy="-12" r="2.8" fill="#ffb8a0" />
      <path
        d={createDots(5, 6, 24, 3)}
        transform="translate(-12 -3)"
        stroke="#9fe8ff"
        strokeLinecap="round"
      />
    </g>
  );
}
