/** Scenes in cities and indoors. */
import type { ReactElement } from 'react';
import { createRect, createOval, createStar } from '../geometry.ts';
import { Glow, GradientPath } from '../Gradient.tsx';
import { Destroyer, Freighter, Interceptor, Shuttle } from '../scenery/craft.tsx';
import { Clouds, FloatingCity, Towers } from '../scenery/land.tsx';
import { Person } from '../scenery/people.tsx';
import { Beam, Blast, Rays, Sky, Sun } from '../scenery/sky.tsx';

export const URBAN_SCENES: Record<string, () => ReactElement> = {
  'death-star-plans': () => (
    <>
      <Sky colors="#040a18 #0a2440 #040a18" />
      <path
        d={createStar(40, 300, 0)}
        transform="translate(176 64)"
        stroke="#3a8ad0"
        strokeWidth=".4"
        opacity=".4"
      />
      <Glow x={176} y={70} r={120} color="#2a9cf0" opacity={0.8} />
      <GradientPath d="M130 78h92l-36 48h-20Z" colors={['#9fe4ff00', '#9fe4ffaa']} />
      <g fill="none" stroke="#c4f0ff" strokeWidth=".7">
        <path d={createOval(176, 62, 46)} fill="#4ab4ff33" strokeWidth="1.3" />
        <path
          d={`${createOval(176, 62, 16, 46)}${createOval(176, 62, 34, 46)}${createOval(176, 62, 46, 6)}M138 36h76M138 88h76`}
          opacity=".6"
        />
        <path d={createOval(158, 42, 12) + createOval(158, 42, 4)} fill="#0f4a80" strokeWidth="1.2" />
        <path d="M248 62h44M248 68h30M248 74h38M248 80h20M248 92h36M248 98h26" strokeWidth="2" opacity=".5" />
        <path
          d={`${createOval(198, 67, 4)}M201 64l35-26h12${createRect(248, 26, 44, 24)}M256 32l14 14 14-14`}
          stroke="#ffb04a"
          strokeWidth="1.2"
        />
      </g>
      <path d="M130 126h92l14 54H116Z" fill="#060c18" />
      <path d={createOval(176, 126, 46, 5)} fill="#7fd4ff" />
      <Person pose="robed" x={92} y={172} scale={1.8} rim="#7fd4ff" />
    </>
  ),
  'balance-of-the-force': () => (
    <>
      <Sky colors="#0a1440 #1c4a9a #0a1440" stars={120} />
      <GradientPath d={createRect(160, 0, 160, 180)} colors={['#200818', '#8a1c28', '#200818']} />
      <Rays x={160} y={72} color="#fff" />
      <Glow x={160} y={72} r={120} color="#d0a8ff" />
      <GradientPath d="M160 22a50 50 0 0 0 0 100Z" colors={['#ffffff', '#8fd0ff']} />
      <GradientPath d="M160 22a50 50 0 0 1 0 100Z" colors={['#4a0c1c', '#d8303a']} />
      <path
        d={createOval(160, 72, 51) + createOval(160, 72, 60)}
        fill="none"
        stroke="#fff"
        strokeWidth=".7"
      />
      <Sun x={76} y={84} r={6} color="#6cc4ff" />
      <Sun x={244} y={84} r={6} color="#ff4a3a" />
      <path d="M0 180V150l90-8 34-18h72l34 18 90 8v30Z" fill="#080a12" />
      <Person pose="seated" x={160} y={112} scale={1.6} />
    </>
  ),
  'cloud-city-duel': () => (
    <>
      <Sky colors="#060e2c #16408a #0a1430" />
      <path
        d={createStar(44, 260, 0) + createOval(0, 0, 62) + createOval(0, 0, 108)}
        transform="translate(166 66)"
        fill="none"
        stroke="#060e2c"
        strokeWidth="2.4"
        opacity=".6"
      />
      <Glow x={166} y={76} r={130} ry={90} color="#6ab8ff" />
      <Glow x={166} y={130} r={190} ry={36} color="#ff7a1e" />
      <path d={createRect(0, 124, 320, 56)} fill="#140a0c" />
      <path d="M40 128H290M24 135H306M8 143H320" stroke="#ff7a1e" strokeWidth="2.4" strokeDasharray="14 2" />
      <Person pose="fencer" x={122} y={125} scale={1.3} rim="#9fd8ff" />
      <Person pose="duelist" x={214} y={125} scale={1.45} rim="#ff6a5a" flip />
      <Beam d="M150 71 186 26" color="#4db4ff" width={1.7} />
      <Beam d="M181 62 140 22" color="#ff2a2a" width={1.7} />
      <Blast x={167} y={49} r={7} color="#ffd9f0" />
    </>
  ),
  'fall-of-a-hero': () => (
    <>
      <Sky colors="#14060c #5a1420 #14060c" />
      <Glow x={186} y={76} r={120} color="#ff5a4a" />
      <GradientPath d="M160 26h52l22 24v72h-96V50Z" colors={['#ffe2d0', '#ff7a5c']} />
      <path
        d="M150 12h72l32 34v76M150 12l-32 34v76M132-8 84 40v82M240-8l48 48v82"
        fill="none"
        stroke="#14060c"
        strokeWidth="9"
      />
      <GradientPath d={createRect(0, 120, 320, 60)} colors={['#3a1018', '#08060a']} />
      <GradientPath d="M138 120h96l40 60H70Z" colors={['#ff8a6a99', '#ff8a6a00']} />
      <Person pose="lord" x={192} y={122} scale={1.35} flip />
      <Beam d="M175 86 146 112" color="#ff2a2a" width={1.5} />
      <path d="M62 134q10-8 22-9 4-12 16-10 8 2 10 9 16 2 24 11Z" fill="#8a5630" />
      <path d="M84 125q8 6 26-1M76 132q20-4 40 1" fill="none" stroke="#3a2010" strokeWidth="1.2" />
      <Glow x={98} y={92} r={26} ry={44} color="#8fd0ff" opacity={0.7} />
      <Person pose="robed" x={98} y={114} scale={0.85} color="#cfeaff88" />
    </>
  ),
  'heart-of-the-empire': () => (
    <>
      <Sky colors="#0c1030 #5a3a78 #f0906a #f0906a" stars={50} />
      <Sun x={226} y={74} r={13} color="#ffc9a0" />
      <Destroyer x={268} y={34} scale={0.55} flip />
      <Towers y={112} height={40} colors="#8a5a88 #c8787a" />
      <GradientPath
        d="M116 140l14-44h8V58l4-8 4 8v38h12V38l6-10 4-18 4 18 6 10V96h12V58l4-8 4 8v38h8l14 44Z"
        colors={['#2a2450', '#0c0e22']}
      />
      <path d="M168 40V120M142 64V92M194 64V92M134 104H202" stroke="#9fe0ff" strokeDasharray="5 1.5" />
      <Towers y={138} height={36} colors="#221e44 #080a18" />
      <Shuttle x={92} y={64} scale={0.3} turn={6} />
    </>
  ),
  'hutt-negotiation': () => (
    <>
      <Sky colors="#1c0e06 #6a3a14 #1c0e06" />
      <Glow x={196} y={70} r={130} color="#ffb04a" />
      <GradientPath
        d="M138 120V66a58 52 0 0 1 116 0v54ZM66 120V74a20 22 0 0 1 40 0v46ZM282 120V74a20 22 0 0 1 40 0v46Z"
        colors={['#ffe0a0', '#b8601c']}
      />
      <Rays x={150} y={-50} color="#ffe9b8" />
      <path
        d="M150 110q-4-16 8-28 0-30 24-32 24 0 28 26 10 14 30 18 16 2 18-14 8 4 6 16-2 14-20 14Z"
        fill="#1c160a"
      />
      <path d="M168 64q5-4 9 0-4 3-9 0ZM185 64q5-4 9 0-4 3-9 0Z" fill="#ffa02a" />
      <path
        d="M165 76q16-7 33 0M162 86q20 5 40 0M158 97q24 5 50 0"
        fill="none"
        stroke="#6a5a22"
        strokeWidth="1.4"
      />
      <path d="M128 110H276v12H128ZM0 122H320v58H0Z" fill="#120904" />
      <Glow x={120} y={128} r={90} ry={10} color="#ffb04a" />
      <Person pose="robed" x={86} y={138} scale={1.15} color="#0a0604" rim="#ffc46a" />
      <Person pose="standing" x={300} y={126} scale={0.85} color="#120904" />
    </>
  ),
  'cloud-city-occupation': () => (
    <>
      <Sky colors="#0c1230 #3a3a70 #a8607a" stars={60} />
      <Glow x={150} y={110} r={150} ry={70} color="#f08a7a" />
      <Clouds y={122} height={14} colors="#b87890 #4a3a68" />
      <GradientPath d="M222 36 110 84h70ZM240 38l-44 50h44Z" colors={['#cfeaff88', '#cfeaff00']} />
      <FloatingCity x={146} y={84} scale={1.15} light="#aab4d8" dark="#1c1e40" />
      <Destroyer x={240} y={30} scale={1.05} turn={-5} flip />
      <Clouds y={146} height={14} colors="#5a4474 #141430" />
      <Interceptor x={262} y={90} scale={0.24} turn={10} />
      <Interceptor x={42} y={92} scale={0.16} turn={-10} />
    </>
  ),
  'cloud-city-rescue': () => (
    <>
      <Sky colors="#7a3a78 #f08a6a #ffe0a0" />
      <Sun x={150} y={96} r={14} color="#fff0c0" />
      <Clouds y={114} height={12} colors="#ffe2c0 #e8806a" />
      <FloatingCity x={232} y={52} scale={0.95} light="#fff0e0" dark="#8a4a68" />
      <Clouds y={132} height={14} colors="#f5a488 #8a3a5c" />
      <Freighter x={112} y={90} scale={0.9} turn={-12} />
      <Clouds y={156} height={14} colors="#a04a62 #3a1838" />
    </>
  ),
};
