/** The site's icons and its link preview, composed from the game's own components. */
import { getTranslator } from '@evr/i18n/node';
import type { CSSProperties, ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { createDots } from '../../packages/client/src/base/art/geometry.ts';
import { Logo } from '../../packages/client/src/base/art/Logo.tsx';
import { LogoMark } from '../../packages/client/src/base/art/LogoMark.tsx';
import { Interceptor, Starfighter } from '../../packages/client/src/base/art/scenery/craft.tsx';
import { Beam } from '../../packages/client/src/base/art/scenery/sky.tsx';
import { ResourceCard } from '../../packages/client/src/base/cards/ResourceCard.tsx';
import { currentTexts } from '../../packages/client/src/base/i18n/useT.ts';
import '../../packages/client/src/base/design/tokens.css';

const BACKGROUND_COLOR = '#0b1122';

interface IconOptions {
  /** The logo's width as a fraction of the icon's width. */
  share: number;
  rounded?: boolean;
  dot?: boolean;
}

export function renderIcon({ share, rounded = false, dot = false }: IconOptions): string {
  const margin = 50 - share * 50;
  return renderToStaticMarkup(
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
      <rect width="100" height="100" rx={rounded ? 22 : 0} fill={BACKGROUND_COLOR} />
      <svg x={margin} y={margin} width={share * 100} height={share * 100}>
        <LogoMark />
      </svg>
      {dot && <circle cx="72" cy="28" r="25" fill="#ffd166" stroke={BACKGROUND_COLOR} strokeWidth="6" />}
    </svg>,
  );
}

const createPositionStyle = (left: number, top: number, overrides: CSSProperties): CSSProperties => ({
  position: 'absolute',
  left,
  top,
  ...overrides,
});

const HAND = [
  { id: 'boba', left: 60, top: 56, turn: -13 },
  { id: 'vader', left: 130, top: 250, turn: -6 },
  { id: 'leia', left: 900, top: 56, turn: 13 },
  { id: 'luke', left: 830, top: 250, turn: 6 },
];

/** The title is centred because some apps crop the image to a square. Flat colours keep the PNG small. */
function Preview(): ReactElement {
  return (
    <>
      <svg viewBox="0 0 1200 630" strokeLinecap="round">
        <rect width="1200" height="630" fill={BACKGROUND_COLOR} />
        <path d={createDots(1, 260, 1200, 630)} stroke="#66779c" strokeWidth="1.6" />
        <path d="M0 0H250L400 200V430L250 630H0Z" fill="#0f2038" />
        <path d="M0 0H190L340 200V430L190 630H0Z" fill="#14304f" />
        <circle cx="1230" cy="315" r="430" fill="#2c1714" />
        <circle cx="1230" cy="315" r="370" fill="#54230f" />
        <Interceptor x={420} y={92} scale={1.05} turn={14} />
        <Beam d="M500 96l70-6M540 72l60-8" color="#4dff7a" width={2.4} />
        <Starfighter x={716} y={540} scale={1.25} turn={8} flip />
        <Beam d="M600 470l-70-10M590 576l-70-10" color="#ff3a2a" width={2.4} />
      </svg>
      <div style={createPositionStyle(0, 170, { width: 1200, textAlign: 'center', fontSize: 62 })}>
        <Logo stacked />
      </div>
      {HAND.map(({ id, left, top, turn }) => (
        <div key={id} style={createPositionStyle(left, top, { width: 240, rotate: `${turn}deg` })}>
          <ResourceCard id={id} />
        </div>
      ))}
    </>
  );
}

export function renderPreview(): string {
  currentTexts.set({
    language: 'en',
    t: getTranslator('en'),
  });
  return renderToStaticMarkup(<Preview />);
}
