import type { ReactElement } from 'react';
import { createOval } from '../geometry.ts';
import { Glow, GradientPath } from '../Gradient.tsx';
import { Probe, Starfighter, Walker } from '../scenery/craft.tsx';
import { Clouds, Dish, Dunes, Firs, Trunks } from '../scenery/land.tsx';
import { Person } from '../scenery/people.tsx';
import { Blast, Planet, Sky, Sun } from '../scenery/sky.tsx';

export const RECON_VIGNETTES: Record<string, () => ReactElement> = {
  'empire-recon-2': () => (
    <>
      <Sky colors="#06202e #1d7f8a #8fe0d4" />
      <Trunks at={[112, 176, 226]} width={7} color="#156470" />
      <Trunks at={[76, 204]} width={14} color="#0a3442" />
      <GradientPath d="M176 104 260 84v78Z" colors={['#e6fffaaa', '#e6fffa22']} />
      <path d="M60 180V166q90-14 200 2v12Z" fill="#06202e" />
      <Person pose="fencer" x={138} y={170} scale={1.65} color="#e6f4f4" rim="#06202e" />
      <path d="M140 84h11v5H141Z" fill="#06202e" />
      <Glow x={176} y={104} r={16} color="#fff" />
    </>
  ),
  'empire-recon-3': () => (
    <>
      <Sky colors="#06202e #1d7f8a #c4f2ea" stars={40} />
      <path
        d="M150 44q24-4 40 14M148 30q34-6 56 22M146 16q44-8 72 30"
        fill="none"
        stroke="#b8fff0"
        strokeWidth="2"
        opacity=".7"
      />
      <Firs y={162} height={30} colors="#2c7482 #123c4e" />
      <Dish x={148} y={172} scale={1.3} color="#0a2836" />
      <Glow x={166} y={58} r={14} color="#ff5a4a" />
    </>
  ),
  'empire-recon-4': () => (
    <>
      <Sky colors="#06202e #1d7f8a #c4f2ea" stars={40} />
      <Glow x={165} y={84} r={80} color="#b8fff0" opacity={0.7} />
      <GradientPath
        d="M60 150 98 116l18 16 14-8 30 24 44-34 22 18 34-10v58H60Z"
        colors={['#e6fffa', '#2c7482']}
      />
      <path d="M60 180V160q60-14 110 2t90-6v24Z" fill="#123c4e" />
      <GradientPath d="M172 74 260 140v40h-56Z" colors={['#ff5a4a99', '#ff5a4a00']} />
      <Probe x={163} y={90} scale={1.35} turn={5} />
    </>
  ),
  'empire-recon-5': () => (
    <>
      <Sky colors="#04141e #0f4a58 #06202e" stars={90} />
      <Planet x={164} y={98} r={44} color="#2fa8a0" bands="#e6fffa" />
      <g fill="none" stroke="#b8fff0">
        <path d={createOval(164, 98, 60)} strokeWidth="3" strokeDasharray="70 24" />
        <path d={`${createOval(164, 98, 76)}M70 98H250M164 0V180`} opacity=".4" />
        <path d="M140 78h22v22H140ZM151 70v12m0 14v12M132 89h12m14 0h12" stroke="#ff5a4a" strokeWidth="2" />
      </g>
      <Glow x={151} y={89} r={10} color="#ff5a4a" />
      <Probe x={222} y={140} scale={0.45} turn={-20} />
    </>
  ),
  'rebels-recon-2': () => (
    <>
      <Sky colors="#3f8f68 #b8e0a0 #f5efc0" />
      <Dunes y={136} height={8} colors="#f0f5d0 #5a9a70" />
      <Walker x={156} y={134} scale={0.85} haze="#1c4434" />
      <path
        d="M60 0H260V180H60ZM162 56C120 26 78 58 78 100S120 174 162 144C204 174 246 142 246 100S204 26 162 56Z"
        fill="#0b1c16"
        fillRule="evenodd"
        stroke="#8fe0a0"
        strokeWidth="1.5"
      />
      <path d="M88 100H236" stroke="#d6482a" strokeWidth="5" strokeDasharray="1 9" />
    </>
  ),
  'rebels-recon-3': () => (
    <>
      <Sky colors="#0c2c2a #3f8f68 #f5d98a" stars={30} />
      <Sun x={206} y={120} r={11} color="#ffe9a8" />
      <path
        d={createOval(178, 68, 34) + createOval(178, 68, 52) + createOval(178, 68, 72)}
        fill="none"
        stroke="#d6ffd9"
        opacity=".35"
      />
      <path d="M60 146q20-16 40-6t44-4 50 4 66-8v48H60Z" fill="#2f6a4c" />
      <Person pose="standing" x={160} y={152} scale={1.65} color="#0b1c16" rim="#f5e9a8" />
      <path
        d="M162 57h19v9H162ZM168 76l8-11 4 2-7 17ZM137 112h46l-7 24-12 8v36h-8V144l-12-8ZM140 112V50h1.5v62Z"
        fill="#0b1c16"
      />
      <path d="M137 112h46" stroke="#f5d98a" strokeWidth="1.5" />
      <Glow x={182} y={61} r={10} color="#fff" />
      <path d="M60 180V164q16-14 32-2 20-12 36 2 30-8 52 2 20-16 40-6t40-4v24Z" fill="#0b1c16" />
    </>
  ),
  'rebels-recon-4': () => (
    <>
      <Sky colors="#0c2c2a #3f8f68 #f5d98a" stars={30} />
      <Planet x={116} y={112} r={40} color="#f0c878" bands="#fff6dc" />
      <Clouds y={146} height={14} colors="#3f8f68 #1c4434" />
      <GradientPath d="M176 76 236 166H150Z" colors={['#d6ffd9cc', '#d6ffd911']} />
      <Clouds y={170} height={12} colors="#1c4434 #0b1c16" />
      <Starfighter x={166} y={72} scale={0.9} turn={8} />
    </>
  ),
  'rebels-recon-5': () => (
    <>
      <Sky colors="#06181a #14503c #06181a" />
      <Glow x={164} y={86} r={92} color="#5fe0a0" />
      <g fill="none" stroke="#d6ffd9" strokeWidth="1.3">
        <path d={createOval(164, 86, 54)} fill="#0c3a2e" strokeWidth="2.5" />
        <path
          d={createOval(164, 86, 20, 54) + createOval(164, 86, 40, 54) + createOval(164, 86, 54, 12)}
          opacity=".5"
        />
        <path d={createOval(184, 64, 14) + createOval(184, 64, 4)} fill="#14503c" />
        <path d="M164 86 128 126" stroke="#ffb866" strokeDasharray="3 2" strokeWidth="2" />
      </g>
      <Blast x={164} y={86} r={7} />
      <Person pose="standing" x={98} y={214} scale={1.6} color="#06120e" rim="#d6ffd9" />
      <Person pose="robed" x={226} y={214} scale={1.5} color="#06120e" rim="#d6ffd9" flip />
    </>
  ),
};
