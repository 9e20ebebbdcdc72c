import { readFileSync } from 'node:fs';
import { renderOpponentPortraits } from './opponents.tsx';

test("every opponent's portrait is as `npm run pictures` draws it", () => {
  const pictures = renderOpponentPortraits();
  const outdated = pictures.filter(
    ([name, svg]) => readFileSync(`packages/client/public/${name}`, 'utf8') !== svg,
  );
  expect([new Map(pictures).size, outdated.map(([name]) => name)]).toEqual([24, []]);
});
