import type { ReactElement } from 'react';
import { createOval, createSymmetricPath } from '../geometry.ts';
import { Glow, GradientPath } from '../Gradient.tsx';
import { Starfighter } from '../scenery/craft.tsx';
import { Trunks } from '../scenery/land.tsx';
import { Person } from '../scenery/people.tsx';
import { Beam, Blast, Rays, Sky } from '../scenery/sky.tsx';

export const FORCE_VIGNETTES: Record<string, () => ReactElement> = {
  'empire-force-2': () => (
    <>
      <Sky colors="#0a0820 #38227a #0d0a24" stars={40} />
      <Rays x={164} y={96} color="#c4b4ff" />
      <Glow x={164} y={96} r={76} color="#c05aff" />
      <g stroke="#e6d8ff" strokeWidth="1.5" strokeLinejoin="round">
        <path d="M164 44 116 120 172 136Z" fill="#3a1458" />
        <path d="M164 44 212 114 172 136ZM160 76l-22 36 26 8Z" fill="#14082c" />
      </g>
      <Blast x={155} y={103} r={7} color="#ff3a6a" />
      <path d="M112 180l14-22h76l14 22Z" fill="#0b0918" />
    </>
  ),
  'empire-force-3': () => (
    <>
      <Sky colors="#0a0820 #5a34b0 #0d0a24" />
      <Glow x={176} y={84} r={96} color="#c4a8ff" />
      <path
        d={createOval(204, 62, 14) + createOval(204, 62, 24) + createOval(204, 62, 36)}
        fill="none"
        stroke="#fff"
        opacity=".5"
      />
      <path d="M60 180V166H260v14Z" fill="#0b0918" />
      <Person pose="duelist" x={130} y={170} scale={1.85} color="#0b0918" rim="#c4b4ff" />
      <Person pose="standing" x={212} y={132} scale={1.4} turn={-7} color="#241650" rim="#fff" flip />
    </>
  ),
  'empire-force-4': () => (
    <>
      <Sky colors="#0a0820 #38227a #0d0a24" stars={40} />
      <Glow x={164} y={84} r={92} color="#9a7aff" />
      <Beam
        d="M164 70 156 52l10-10-8-18 6-22M186 78l14-14-2-14 18-12 6-22M200 64l22 4 10-12 18 2M138 84l-18-4-6 12-20-4-16 10M196 104l18 4 6 14 22 4"
        color="#8fa8ff"
        width={1.2}
      />
      <path
        d="M142 180l5-42-13-22-3-22 5-10 4 2-1 10 7 14 2-20 4-20 5-1-1 22 2 12 5-18 6-18 5 1-4 20-1 17 9-12 6-13 5 2-4 16-8 16v8l11-6 7-6 4 3-6 11-19 17 6 39Z"
        fill="#0b0918"
        stroke="#c4b4ff"
        strokeWidth=".8"
        strokeLinejoin="round"
      />
      <path d="M132 180l8-36q20 8 42-2l10 38Z" fill="#1a1533" />
    </>
  ),
  'empire-force-5': () => (
    <>
      <Sky colors="#0a0820 #241650 #0d0a24" stars={60} />
      <Glow x={162} y={84} r={100} color="#b89aff" />
      <path
        d={`${createOval(0, 0, 64) + createOval(0, 0, 30)}M-64 0H64M0-64V64M-45-45 45 45M-45 45 45-45`}
        transform="translate(162 84)"
        fill="none"
        stroke="#0b0918"
        strokeWidth="4"
      />
      <path d="M84 180v-10h14v-10h14v-10H212v10h14v10h14v10Z" fill="#0b0918" />
      <Person pose="robed" x={162} y={152} scale={1.8} color="#0b0918" rim="#c4b4ff" />
      <g transform="translate(162 0)">
        <Beam
          d={createSymmetricPath(
            'M20 104L38 96L42 112L62 102L70 120L92 116M38 96L48 74L64 72L72 52M42 112L52 134L72 140L80 162',
          )}
          color="#8fa8ff"
          width={1.2}
        />
      </g>
    </>
  ),
  'rebels-force-2': () => (
    <>
      <Sky colors="#1c0f38 #7a3a8f #f5a06a" stars={30} />
      <Glow x={156} y={104} r={84} color="#ffe2d0" />
      <path d="M60 180V166H260v14Z" fill="#1f0f24" />
      <Person pose="fencer" x={134} y={168} scale={1.75} color="#1f0f24" rim="#fff0e0" />
      <Beam d="M172 96 184 34" color="#4db4ff" width={2.2} />
      <Beam d="M214 82 184 70" color="#ff3a2a" />
      <path d={createOval(222, 85, 9)} fill="#1f0f24" stroke="#fff0e0" />
    </>
  ),
  'rebels-force-3': () => (
    <>
      <Sky colors="#1c0f38 #7a3a8f #f5a06a" stars={60} />
      <Glow x={160} y={96} r={84} color="#ffe2d0" />
      <path
        d={createOval(160, 96, 46) + createOval(160, 96, 56)}
        fill="none"
        stroke="#fff0e0"
        strokeWidth=".8"
        opacity=".7"
      />
      <g fill="#1f0f24">
        <path d="M98 100l12-7 10 8-4 13-13 1ZM202 76l12-9 12 8-3 14-15 2ZM212 120l8-4 6 6-5 8-8-2ZM176 36l8-4 5 6-4 7-8-1ZM104 132l6-2 3 5-6 3Z" />
        <path d="M112 180l10-22 12-8h52l14 10 8 20Z" />
      </g>
      <Person pose="seated" x={160} y={138} scale={1.8} color="#1f0f24" rim="#fff0e0" />
    </>
  ),
  'rebels-force-4': () => (
    <>
      <Sky colors="#1c0f38 #7a3a8f #f5a06a" />
      <Trunks at={[74, 232]} width={12} color="#3a1c4e" />
      <Glow x={172} y={84} r={90} color="#ffe2d0" />
      <GradientPath d="M60 148H260v32H60Z" colors={['#f5b08a', '#3a1c4e']} />
      <path
        d={`M150 104v30m16-22v36m18-48v26m14-30v44${createOval(176, 158, 26, 4)}${createOval(176, 158, 46, 8)}`}
        fill="none"
        stroke="#fff0e0"
        strokeDasharray="9 4"
      />
      <Starfighter x={178} y={74} scale={0.9} turn={-14} />
      <path d="M60 180V160q40-10 70 20Z" fill="#1f0f24" />
      <Person pose="fencer" x={98} y={166} scale={0.85} color="#1f0f24" rim="#fff0e0" />
    </>
  ),
  'rebels-force-5': () => (
    <>
      <Sky colors="#1c0f38 #7a3a8f #f5a06a" stars={60} />
      <Rays x={162} y={60} color="#fff" />
      <Glow x={162} y={76} r={96} color="#cfe8ff" />
      <g opacity=".75">
        <Person pose="robed" x={108} y={160} scale={1.45} color="#a8dcff" rim="#fff" />
        <Person pose="robed" x={216} y={160} scale={1.45} color="#a8dcff" rim="#fff" flip />
      </g>
      <path d="M60 180l70-18h64l66 18Z" fill="#1f0f24" />
      <Person pose="cheering" x={162} y={166} scale={1.5} color="#1f0f24" rim="#fff0e0" />
      <Beam d="M183 62 172 8" color="#4dff7a" width={2.4} />
    </>
  ),
};
