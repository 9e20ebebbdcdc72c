import type { ReactElement } from 'react';
import { createOval, createStar } from '../geometry.ts';
import { Glow, GradientPath } from '../Gradient.tsx';
import { Destroyer, Shuttle, Starfighter, Transport } from '../scenery/craft.tsx';
import { Clouds, FloatingCity, Temple, Towers } from '../scenery/land.tsx';
import { Person } from '../scenery/people.tsx';
import { Planet, Rays, Sky, Sun } from '../scenery/sky.tsx';

export const DIPLOMACY_VIGNETTES: Record<string, () => ReactElement> = {
  'empire-diplomacy-2': () => (
    <>
      <Sky colors="#0b1426 #4a4a5e #f0c06a" stars={30} />
      <Glow x={162} y={100} r={90} color="#ffd98a" />
      <Towers y={176} height={44} colors="#2c3a55 #0b1426" />
      <Shuttle x={162} y={92} scale={1.25} turn={-8} />
    </>
  ),
  'empire-diplomacy-3': () => (
    <>
      <Sky colors="#0b1426 #2c3a55 #0b1426" />
      <Glow x={164} y={96} r={100} color="#ffd98a" />
      <GradientPath d="M136 34h56l14 20v96h-84V54Z" colors={['#fff3d0', '#d9a84a']} />
      <GradientPath d="M122 150h84l40 30H82Z" colors={['#d9a84a', '#2c3a55']} />
      <Person pose="lord" x={190} y={164} scale={1.85} rim="#ffeab8" flip />
      <Person pose="seated" x={124} y={170} scale={1.5} rim="#ffeab8" />
    </>
  ),
  'empire-diplomacy-4': () => (
    <>
      <Sky colors="#0b1426 #5a5060 #ffd98a" stars={30} />
      <Sun x={110} y={134} r={10} color="#ffd98a" />
      <Destroyer x={176} y={46} scale={0.85} turn={-4} flip />
      <GradientPath d="M168 54h16l46 50H104Z" colors={['#ffeab8aa', '#ffeab800']} />
      <FloatingCity x={164} y={108} scale={1.05} light="#ffeab8" dark="#2c3a55" />
      <Clouds y={172} height={14} colors="#ffe2a8 #6a5a66" />
    </>
  ),
  'empire-diplomacy-5': () => (
    <>
      <Sky colors="#0b1426 #2c3a55 #0b1426" />
      <Glow x={160} y={84} r={95} color="#ffd98a" />
      <path
        d={createStar(6, 56) + createStar(6, 44)}
        transform="translate(160 84)"
        fill="none"
        stroke="#ffeab8"
        strokeWidth="2"
      />
      <GradientPath
        d="M82 0h22v120l-11 12-11-12ZM216 0h22v120l-11 12-11-12Z"
        colors={['#0d1a30', '#35608f']}
      />
      <path d="M93 0V120M227 0V120" stroke="#e8c46a" strokeWidth="2" />
      <Person pose="robed" x={160} y={156} scale={1.65} rim="#ffeab8" />
      <GradientPath d="M132 120h56l-8 16-6 44h-28l-6-44Z" colors={['#3d5070', '#080c18']} />
      <path d="M132 120h56" stroke="#ffeab8" strokeWidth="2" />
      {[84, 106, 214, 236].map((x) => (
        <Person key={x} pose="robed" x={x} y={196} scale={0.95} rim="#8fa8cc" flip={x > 160} />
      ))}
    </>
  ),
  'rebels-diplomacy-2': () => (
    <>
      <Sky colors="#2a1408 #9a5a1c #3a1c0a" />
      <Glow x={176} y={96} r={90} color="#ffcf6a" />
      <GradientPath d="M112 122 160 34h52l4 112Z" colors={['#fff6dc11', '#fff6dc66']} />
      <Person pose="robed" x={186} y={144} scale={1.65} color="#fff6dc" />
      <path d="M160 60h52M160 76h52M160 92h52M160 108h52M160 124h52" stroke="#c98a34" opacity=".6" />
      <path d="M78 180V134a23 23 0 0 1 46 0v46ZM60 180v-14h200v14Z" fill="#1f0f07" />
      <Glow x={114} y={122} r={12} color="#fff" />
    </>
  ),
  'rebels-diplomacy-3': () => (
    <>
      <Sky colors="#2a1408 #7a4418 #d9963c" stars={60} />
      <Planet x={190} y={196} r={84} color="#e0a040" bands="#fff0c4" />
      <Sun x={132} y={128} r={7} color="#ffe2a0" />
      <Starfighter x={214} y={116} scale={0.24} turn={-16} />
      <Transport x={168} y={84} scale={1.4} turn={-16} />
    </>
  ),
  'rebels-diplomacy-4': () => (
    <>
      <Sky colors="#2a1408 #9a5a1c #3a1c0a" />
      <Rays x={160} y={80} color="#ffe2a0" />
      <Glow x={160} y={84} r={100} color="#ffcf6a" />
      <g fill="none" stroke="#fff6dc" strokeWidth="1.2">
        <path d={createOval(160, 70, 27)} fill="#fff6dc55" />
        <path d={createOval(160, 70, 11, 27) + createOval(160, 70, 27, 9)} />
        <path d={createOval(160, 70, 44, 12)} transform="rotate(-18 160 70)" />
      </g>
      <GradientPath d="M130 84h60l-20 50h-20Z" colors={['#fff6dc00', '#fff6dcaa']} />
      <path d="M118 136q42 14 84 0l-8 44h-68Z" fill="#1f0f07" />
      <path d={createOval(160, 136, 42, 8)} fill="#ffdf9a" />
      <Person pose="robed" x={104} y={186} scale={1.75} color="#1f0f07" rim="#ffe2a0" />
      <Person pose="standing" x={216} y={196} scale={1.95} color="#1f0f07" rim="#ffe2a0" flip />
    </>
  ),
  'rebels-diplomacy-5': () => (
    <>
      <Sky colors="#3a1c0a #c9822c #ffe2a0" />
      <Rays x={162} y={52} color="#fff" />
      <Sun x={162} y={52} r={14} color="#ffcf6a" />
      <Temple x={162} y={150} scale={1.25} light="#c9822c" dark="#4a240c" />
      {[84, 114, 146, 180, 210, 238].map((x, index) => (
        <Person
          key={x}
          pose="cheering"
          x={x}
          y={196 + (index % 2) * 10}
          scale={0.95}
          color="#1f0f07"
          rim="#ffe2a0"
        />
      ))}
    </>
  ),
};
