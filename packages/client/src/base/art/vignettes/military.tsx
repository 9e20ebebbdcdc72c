import type { ReactElement } from 'react';
import { createOval } from '../geometry.ts';
import { Glow } from '../Gradient.tsx';
import { Destroyer, Freighter, Interceptor, Starfighter, Walker } from '../scenery/craft.tsx';
import { Cannon, Dunes, Peaks } from '../scenery/land.tsx';
import { Person, Trooper } from '../scenery/people.tsx';
import { Beam, Blast, Planet, Rays, Sky, Sun } from '../scenery/sky.tsx';

export const MILITARY_VIGNETTES: Record<string, () => ReactElement> = {
  'empire-military-2': () => (
    <>
      <Sky colors="#0a1226 #4a2448 #d8404a" stars={40} />
      <Glow x={164} y={110} r={100} color="#ff5a4a" />
      <Trooper x={104} y={150} scale={0.75} />
      <Trooper x={224} y={146} scale={0.75} />
      <Trooper x={164} y={96} scale={1.5} />
    </>
  ),
  'empire-military-3': () => (
    <>
      <Sky colors="#0a1226 #2a2448 #a8323e" stars={90} />
      <Glow x={180} y={130} r={120} color="#ff5a4a" opacity={0.7} />
      <Beam d="M150 116 104 172M164 118 134 172" color="#4dff7a" width={1.5} />
      <Interceptor x={164} y={96} scale={1.05} turn={-16} />
      <Interceptor x={228} y={152} scale={0.28} turn={-24} />
    </>
  ),
  'empire-military-4': () => (
    <>
      <Sky colors="#141a3a #8a2c48 #ffb08a" stars={30} />
      <Sun x={120} y={128} r={12} color="#ff5a4a" />
      <Walker x={228} y={156} scale={0.42} haze="#7a3a52" />
      <Dunes y={160} height={8} colors="#f0d8dc #5a4a78" />
      <Walker x={150} y={170} scale={1.42} />
      <Beam d="M236 96 256 104" color="#ff3a2a" width={1.5} />
    </>
  ),
  'empire-military-5': () => (
    <>
      <Sky colors="#060a1a #3a1838 #a8323e" stars={90} />
      <Planet x={170} y={236} r={104} color="#c8343e" bands="#ffb08a" />
      <Destroyer x={220} y={44} scale={0.4} turn={-18} flip />
      <Beam d="M150 112 132 156M178 106 176 146" color="#4dff7a" width={1.3} />
      <Blast x={132} y={157} r={10} />
      <Blast x={176} y={148} r={7} />
      <Destroyer x={168} y={92} scale={1.55} turn={-16} flip />
    </>
  ),
  'rebels-military-2': () => (
    <>
      <Sky colors="#220c16 #a8321e #ffb04e" stars={30} />
      <Sun x={170} y={112} r={26} color="#ff8a2e" />
      <path d="M60 180V164l50-10 34-12h30l36 16 50 6v16Z" fill="#220c0c" />
      <path d="M186 148 194 40" stroke="#220c0c" strokeWidth="2.5" />
      <path d="M194 42q14-6 26 2t26 0l-8 16 6 16q-14 6-26-2t-26 0Z" fill="#d6341e" stroke="#ffd9a0" />
      <Person pose="fencer" x={154} y={146} scale={1.7} color="#220c0c" rim="#ffd9a0" />
      <Person pose="cheering" x={100} y={162} scale={0.85} color="#220c0c" />
    </>
  ),
  'rebels-military-3': () => (
    <>
      <Sky colors="#220c16 #7a1f1e #f0742e" stars={60} />
      <Peaks y={150} height={50} colors="#ffc9a0 #7a2c2e" />
      <Beam d="M182 76 236 20" color="#ff3a2a" width={4} />
      <Cannon x={136} y={152} scale={1.6} />
      <Blast x={186} y={72} r={14} />
      <Dunes y={168} height={7} colors="#ffe2c4 #8a4a44" />
    </>
  ),
  'rebels-military-4': () => (
    <>
      <Sky colors="#220c16 #7a1f1e #f0742e" stars={60} />
      <Planet x={226} y={178} r={72} color="#d9532b" bands="#ffc98a" />
      <Blast x={214} y={34} r={9} />
      <Beam d="M170 56 200 29M222 112 252 85" color="#ff3a2a" width={1.3} />
      <Starfighter x={100} y={152} scale={0.3} turn={-42} />
      <Starfighter x={168} y={100} scale={1.1} turn={-42} />
    </>
  ),
  'rebels-military-5': () => (
    <>
      <Sky colors="#220c16 #7a1f1e #3a0f14" stars={60} />
      <Rays x={150} y={68} color="#ffd98a" />
      <path
        d={createOval(150, 68, 92, 16)}
        transform="rotate(-20 150 68)"
        fill="none"
        stroke="#ffd98a"
        strokeWidth="3"
      />
      <Blast x={150} y={68} r={44} />
      <Starfighter x={108} y={142} scale={0.34} turn={50} />
      <Freighter x={172} y={122} scale={1.15} turn={20} />
    </>
  ),
};
