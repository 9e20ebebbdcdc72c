/** Renders each campaign portrait to its own file, so that the home page loads one instead of all 24. */
import { STYLES } from '@evr/bots/campaign';
import { assertDefined, SIDES } from '@evr/game';
import { renderToStaticMarkup } from 'react-dom/server';
import { Figure } from '../../packages/client/src/base/art/portraits/Figure.tsx';
import { PORTRAITS } from '../../packages/client/src/base/art/portraits/portraits.ts';
import { getOpponentId } from '../../packages/client/src/features/campaign/opponents.ts';
import { OPPONENT_FACES } from './opponent-faces.ts';

function renderPortrait(id: string): string {
  const portrait = assertDefined(OPPONENT_FACES[id] ?? PORTRAITS[id], `a portrait of ${id}`);
  return renderToStaticMarkup(
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="-52 -53 104 104">
      <radialGradient id="light" cy=".42" r=".8">
        <stop stopColor={portrait.light} />
        <stop offset="1" stopColor="#0b1020" />
      </radialGradient>
      <path d="M-52-53H52V51H-52Z" fill="url(#light)" />
      <Figure portrait={portrait} />
    </svg>,
  );
}

/** Each file's path under `public`, and its content. */
export const renderOpponentPortraits = (): [name: string, svg: string][] =>
  STYLES.flatMap((style) => SIDES.map((side) => getOpponentId(side, style))).map((id) => [
    `opponents/${id}.svg`,
    renderPortrait(id),
  ]);
