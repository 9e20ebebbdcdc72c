import { CHARACTERS, EVENT_IDS, KINDS, REGULARS, STRATEGIES } from '@evr/game';
import { renderToStaticMarkup } from 'react-dom/server';
import { Emblem } from './Emblem.tsx';
import { mirrorPath } from './geometry.ts';
import { GenericScene, SCENES, VIGNETTES } from './illustrations.ts';

jest.mock('./art.css', () => ({}));

const EMBLEM_IDS = [...KINDS, ...STRATEGIES, ...CHARACTERS.empire, ...CHARACTERS.rebels];

function Scene({ id }) {
  const Content = SCENES[id] ?? GenericScene;
  return (
    <svg>
      <Content />
    </svg>
  );
}

describe.each([
  ['emblems', Emblem, EMBLEM_IDS],
  ['scenes', Scene, EVENT_IDS],
])('%s', (_name, Picture, ids) => {
  const renderPicture = (id) => renderToStaticMarkup(<Picture id={id} />);
  const generic = renderPicture('a-card-of-tomorrow');

  test('an id with no art of its own gets a generic picture', () => {
    expect(generic).toContain('<path d="M');
  });

  test('no two cards share a picture of their own', () => {
    const own = ids.map(renderPicture).filter((markup) => markup !== generic);
    expect(own.length).toBeGreaterThan(0);
    expect(new Set(own).size).toBe(own.length);
  });

  test('on one page, every gradient and clip has an id of its own and every reference finds one', () => {
    const page = renderToStaticMarkup([...ids, ...ids].map((id, key) => <Picture key={key} id={id} />));
    const defined = [...page.matchAll(/ id="([^"]+)"/g)].map((match) => match[1]);
    const used = [...page.matchAll(/url\(#([^)]+)\)/g)].map((match) => match[1]);
    expect(new Set(defined).size).toBe(defined.length);
    expect(new Set(used)).toEqual(new Set(defined));
    expect(page).not.toMatch(/NaN|undefined/);
  });
});

test('every regular card has a picture that no other has', () => {
  const pictures = [...REGULARS.empire, ...REGULARS.rebels].map((id) => {
    const Vignette = VIGNETTES[id];
    return renderToStaticMarkup(
      <svg>
        <Vignette />
      </svg>,
    );
  });
  expect(new Set(pictures).size).toBe(32);
  expect(pictures.join()).not.toMatch(/NaN|undefined/);
});

test('a mirrored path keeps its heights', () => {
  expect(mirrorPath('M1-2.5L-3 .5Z')).toBe('M -1 -2.5L 3  .5Z');
});
