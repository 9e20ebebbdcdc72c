/** Scenes on the ice, in the forest, in the jungle and in the desert. */
import type { ReactElement } from 'react';
import { Glow, GradientPath } from '../Gradient.tsx';
import {
  Destroyer,
  Freighter,
  Interceptor,
  Shuttle,
  Starfighter,
  Transport,
  Walker,
} from '../scenery/craft.tsx';
import { Clouds, Cannon, Dish, Dunes, Firs, Peaks, Snowfall, Temple, Trunks } from '../scenery/land.tsx';
import { Person } from '../scenery/people.tsx';
import { Beam, Blast, Planet, Rays, Sky, Station, Sun } from '../scenery/sky.tsx';

export const OUTDOOR_SCENES: Record<string, () => ReactElement> = {
  'echo-base-attack': () => (
    <>
      <Sky colors="#081230 #24467e #7aa6d0" stars={70} />
      <Peaks y={92} height={56} colors="#a8c6ea #2c4a80" />
      <GradientPath d="M0 70 40 58 84 66 128 62 160 92 178 130H0Z" colors={['#e2efff', '#4a6ca4']} />
      <Glow x={88} y={112} r={64} ry={34} color="#ffb85c" />
      <GradientPath d="M48 124l6-26h68l6 26Z" colors={['#7a3a14', '#ffe2a0']} />
      <Dunes y={128} height={7} colors="#b8d0ee #1c2c58" />
      {[70, 84, 104].map((x) => (
        <Person key={x} pose="standing" x={x} y={125} scale={0.26} />
      ))}
      <Beam d="M190 70l-26 6M176 60l-20 5" color="#ff3a2a" width={1.2} />
      <Blast x={138} y={76} r={14} />
      <Walker x={262} y={134} scale={1.15} flip />
      <Snowfall />
    </>
  ),
  'battle-of-hoth': () => (
    <>
      <Sky colors="#3f7cc0 #bfe0f5 #ffffff" />
      <Sun x={270} y={34} r={9} color="#fff" />
      <Peaks y={108} height={42} colors="#ffffff #8fb4dc" />
      <Walker x={52} y={118} scale={0.45} haze="#8aa6c8" />
      <Walker x={250} y={116} scale={0.34} haze="#9ab4d2" />
      <Dunes y={120} height={6} colors="#ffffff #5f88bc" />
      <Glow x={134} y={134} r={70} ry={8} color="#27457a" />
      <Walker x={138} y={134} scale={1.35} />
      <Beam d="M232 66l30 16M236 78l16 10" color="#ff3a2a" width={1.2} />
      <Blast x={286} y={116} r={12} />
      <Starfighter x={272} y={54} scale={0.3} turn={-14} flip />
      <Snowfall />
    </>
  ),
  'echo-base-evacuation': () => (
    <>
      <Sky colors="#101c48 #6a62a0 #f5b49a #f5b49a" stars={70} />
      <Destroyer x={280} y={24} scale={0.36} flip />
      <Peaks y={122} height={40} colors="#ffe6e0 #3c4a88" />
      <Beam d="M112 72l14-14M136 48l14-14" color="#ff4a3a" width={2} />
      <Cannon x={70} y={126} scale={0.95} />
      <Dunes y={134} height={10} colors="#c9d2f2 #1c2454" />
      <Transport x={206} y={72} scale={1} turn={-20} />
      <Starfighter x={270} y={84} scale={0.22} turn={-20} />
      <Starfighter x={190} y={34} scale={0.17} turn={-20} />
    </>
  ),
  'control-of-endor': () => (
    <>
      <Sky colors="#1c5a6a #9fd6b8 #f0f0c0" />
      <Station x={226} y={42} r={26} opacity={0.4} />
      <Firs y={104} height={36} colors="#6aab90 #a8d6b0" />
      <Walker x={190} y={132} scale={0.85} haze="#1f4a48" flip />
      <Firs y={136} height={44} colors="#2c6a54 #0f2c26" />
      <Shuttle x={124} y={54} scale={0.56} turn={-8} />
      <Rays x={80} y={-40} color="#fffbd0" />
      <Trunks at={[52, 268]} width={8} color="#173a32" />
      <Trunks at={[8, 298]} width={18} color="#081a16" />
    </>
  ),
  'shield-generator': () => (
    <>
      <Sky colors="#0c1428 #5a2c34 #f08a3c" stars={70} />
      <Station x={270} y={34} r={18} opacity={0.55} />
      <Firs y={120} height={34} colors="#7a3a2c #3a1c1c" />
      <Blast x={150} y={92} r={42} />
      <Dish x={178} y={134} scale={1.25} turn={8} color="#140e16" />
      <Blast x={196} y={108} r={12} />
      <path d="M104 52l7-3 2 6-6 2ZM128 30l5 1-2 6-4-2ZM92 84l6-1v5ZM230 48l5 2-4 4Z" fill="#140e16" />
      <Firs y={152} height={46} colors="#1c1216 #08080c" />
      <Trunks at={[10, 300]} width={13} color="#08080c" />
    </>
  ),
  'tatooine-escape': () => (
    <>
      <Sky colors="#3a2a68 #d8645a #ffc878 #ffc878" stars={24} />
      <Sun x={246} y={92} r={13} color="#fff0b8" />
      <Sun x={284} y={106} r={8} color="#ff6a3c" />
      <Dunes y={120} height={8} colors="#e08a52 #a04a34" />
      <path
        d="M26 126v-12a15 13 0 0 1 30 0v4h8v-8a9 8 0 0 1 18 0v16ZM96 126V102h-2v-3h2V88h1.5v11h2v3h-1.5v24ZM104 126v-5a10 7 0 0 1 20 0v5Z"
        fill="#6a2c2c"
      />
      <Dunes y={136} height={14} colors="#a8502e #2c1218" />
      <Beam d="M96 74l18-6M196 26l18-6" color="#4dff7a" width={0.8} />
      <Interceptor x={72} y={80} scale={0.2} turn={-18} />
      <Freighter x={176} y={62} scale={1} turn={-22} />
    </>
  ),
  'securing-yavin': () => (
    <>
      <Sky colors="#183a48 #6a9a84 #f5d690" stars={30} />
      <Planet x={236} y={54} r={66} color="#e0603a" bands="#ffd0a0" />
      <Clouds y={112} height={8} colors="#7aa680 #c0cf98" />
      <Temple x={278} y={120} scale={0.42} light="#7a9a78" dark="#3f6a58" />
      <Temple x={140} y={124} scale={1.15} light="#c9b884" dark="#2c4034" />
      <Clouds y={134} height={9} colors="#2f6444 #10281e" />
      <Clouds y={154} height={12} colors="#143424 #081610" />
      <Starfighter x={216} y={62} scale={0.28} turn={-28} />
      <Starfighter x={252} y={70} scale={0.2} turn={-28} />
    </>
  ),
  'rebel-uprising': () => (
    <>
      <Sky colors="#3a1020 #c8402a #ffc060 #ffc060" />
      <Rays x={168} y={104} color="#fff0c0" />
      <Sun x={168} y={104} r={26} color="#ffe2a0" />
      {[0, 1, 2].map((index) => (
        <Starfighter key={index} x={236 + index * 26} y={34 + index * 12} scale={0.2} turn={-40} />
      ))}
      <Dunes y={128} height={6} colors="#8a2c1c #2a0e0c" />
      {[16, 44, 66, 96, 118, 216, 240, 268, 300].map((x, index) => (
        <Person
          key={x}
          pose={index % 2 ? 'standing' : 'cheering'}
          x={x}
          y={140}
          scale={0.6 + (x % 7) / 30}
          flip={x > 200}
          color="#3a120e"
        />
      ))}
      <path d="M0 180V146q90-6 130-22h66q40 16 124 20v36Z" fill="#160808" />
      <path d="M178 22q-16-8-32 0t-38-4l12 15-8 15q16 8 32 0t34 0Z" fill="#8a1c14" />
      <path d="M178 18V126" stroke="#160808" strokeWidth="2" />
      <Person pose="cheering" x={163} y={126} scale={1.05} color="#160808" />
    </>
  ),
};
