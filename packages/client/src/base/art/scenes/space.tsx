import type { ReactElement } from 'react';
import { createOval } from '../geometry.ts';
import { Glow } from '../Gradient.tsx';
import { Destroyer, Freighter, Interceptor, Probe, Starfighter, Transport } from '../scenery/craft.tsx';
import { Beam, Blast, Planet, Rays, Sky, Station, Sun } from '../scenery/sky.tsx';

export const GenericScene = (): ReactElement => (
  <>
    <Sky colors="#070b1e #1c2450 #3a2a5a" stars={160} />
    <Sun x={214} y={74} r={6} color="#ffb877" />
    <Planet x={150} y={190} r={120} color="#3f6fb8" bands="#cfe6ff" />
  </>
);

export const SPACE_SCENES: Record<string, () => ReactElement> = {
  'battle-of-endor': () => (
    <>
      <Sky colors="#050a1c #0f2a44 #14484e" stars={170} />
      <Planet x={120} y={290} r={170} color="#2f8a6c" bands="#e2fff2" />
      <Station x={252} y={52} r={36} />
      <Destroyer x={140} y={44} scale={0.55} turn={4} flip />
      <Destroyer x={248} y={104} scale={0.85} turn={-6} flip />
      <Beam d="M238 38 172 74" color="#4dff7a" width={1.2} />
      <Blast x={170} y={75} r={13} />
      <Beam d="M140 96l24-5M182 112l-20 6M70 66l18-3" color="#ff3a2a" width={0.8} />
      <Starfighter x={44} y={86} scale={0.3} turn={-14} />
      <Freighter x={100} y={104} scale={0.66} turn={-12} />
    </>
  ),
  'battle-of-yavin': () => (
    <>
      <Sky colors="#0c0718 #2a0f22 #4a1620" stars={150} />
      <Planet x={40} y={120} r={92} color="#d9482b" bands="#ffc08a" />
      <Station x={256} y={74} r={64} />
      <Blast x={236} y={80} r={6} />
      <Beam d="M190 70l26-4M196 112l26-12" color="#ff3a2a" />
      <Starfighter x={128} y={40} scale={0.3} turn={4} />
      <Starfighter x={70} y={112} scale={0.36} turn={-16} />
      <Starfighter x={152} y={98} scale={0.72} turn={-16} />
    </>
  ),
  diversion: () => (
    <>
      <Sky colors="#0a0a22 #2c1a48 #121838" stars={150} />
      <Glow x={60} y={130} r={140} ry={80} color="#3a86c8" opacity={0.6} />
      <Destroyer x={150} y={62} scale={1.15} turn={-8} />
      <Blast x={262} y={46} r={22} />
      <Interceptor x={222} y={92} scale={0.2} turn={-24} />
      <Interceptor x={256} y={104} scale={0.28} turn={-30} />
      <path d="M300 150Q190 96 110 110" fill="none" stroke="#ffb08a" strokeWidth=".8" strokeDasharray="1 4" />
      <Starfighter x={88} y={112} scale={0.46} turn={-6} flip />
    </>
  ),
  'diplomatic-freedom': () => (
    <>
      <Sky colors="#08122c #1a3a6a #4a7ab0" stars={120} />
      <Planet x={170} y={340} r={230} color="#3a8ad0" bands="#ffffff" />
      <Rays x={236} y={112} color="#ffe9c0" />
      <Sun x={236} y={112} r={7} color="#ffd9a0" />
      <Glow x={236} y={112} r={130} ry={5} color="#fff" />
      <Planet x={282} y={38} r={13} color="#c9c2d8" bands="#7a7398" />
      <Transport x={160} y={70} scale={1.2} turn={-5} />
      <Starfighter x={92} y={104} scale={0.2} turn={-5} />
      <Starfighter x={222} y={34} scale={0.16} turn={-5} />
    </>
  ),
  'display-of-power': () => (
    <>
      <Sky colors="#04081a #0c1c30 #1c1430" stars={170} />
      <Planet x={96} y={98} r={44} color="#3a8ad0" bands="#e6fff0" />
      <Station x={262} y={70} r={48} />
      <Beam d="M233 44 216 58 252 42M236 60 216 58 254 58" color="#4dff7a" width={0.6} />
      <Beam d="M216 58 116 90" color="#4dff7a" width={2.2} />
      <Beam d="M116 90l-16 12-14-2-12 14M116 90l-10-16-14-6M100 102l4 18-6 12" color="#ff7a1e" width={0.8} />
      <Blast x={116} y={90} r={19} />
      <Glow x={116} y={90} r={130} ry={5} color="#fff0c0" />
    </>
  ),
  'locate-the-base': () => (
    <>
      <Sky colors="#040b1c #0a2438 #0c3444" stars={160} />
      <Planet x={214} y={84} r={58} color="#a8d0ee" bands="#ffffff" />
      <path d="M112 66 196 54V86Z" fill="#ff4a3a" opacity=".25" />
      <path
        d={`${createOval(196, 70, 16)}${createOval(196, 70, 7)}M196 48v10M196 82v10M174 70h10M208 70h10`}
        fill="none"
        stroke="#e8281e"
        strokeWidth="1.4"
      />
      <Glow x={196} y={70} r={7} color="#ff2a1a" />
      <Glow x={104} y={86} r={70} color="#4aa8d0" opacity={0.8} />
      <Probe x={104} y={80} scale={1} turn={-6} />
      <Destroyer x={282} y={24} scale={0.4} flip />
    </>
  ),
  'desperate-hour': () => (
    <>
      <Sky colors="#080818 #1c1430 #5a2e2a" stars={150} />
      <Planet x={130} y={400} r={280} color="#d9964e" bands="#ffe6b8" />
      <Planet x={34} y={96} r={11} color="#9aa8c8" bands="#5a6488" />
      <Destroyer x={228} y={46} scale={1.9} turn={-10} flip />
      <Beam d="M160 80l-24 10M196 88l-34 14M70 92l-20 5" color="#4dff7a" />
      <Transport x={92} y={110} scale={0.55} turn={-10} flip />
      <Blast x={110} y={101} r={7} />
    </>
  ),
  'ultimate-power': () => (
    <>
      <Sky colors="#03060f #0a1a24 #03060f" stars={190} />
      <Rays x={222} y={34} color="#b8ffd6" />
      <Sun x={222} y={34} r={7} color="#9fe8ff" />
      <Glow x={170} y={92} r={130} color="#3ad08a" opacity={0.55} />
      <Station x={170} y={92} r={74} />
      <Beam d="M124 58 108 50 142 44M132 78 108 50 160 58M108 50 154 76" color="#4dff7a" width={0.7} />
      <Blast x={108} y={50} r={9} color="#4dff7a" />
      <Destroyer x={56} y={106} scale={0.42} />
      <Destroyer x={280} y={110} scale={0.34} flip />
      <Destroyer x={288} y={78} scale={0.2} flip />
    </>
  ),
};
