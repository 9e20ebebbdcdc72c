import { readFileSync } from 'node:fs';
import * as publicApi from './public-api.ts';

const page = readFileSync('docs/programmers/library.md', 'utf8');

test('the package exports exactly the values that its documentation lists', () => {
  const firstColumn = page.match(/^\|[^|]*/gm).join();
  const documentedNames = [...firstColumn.matchAll(/`(\w+)/g)].map(([, name]) => name);
  expect(Object.keys(publicApi).sort()).toEqual(documentedNames.sort());
});

test("the documentation's example plays a match to its end", () => {
  const [, imports, body] = /```js\nimport (\{.*?\}) from 'empire-vs-rebellion';(.*?)```/s.exec(page);
  const log = jest.fn();
  new Function(imports, 'console', body)({ ...publicApi, generateSeed: () => 'ab'.repeat(32) }, { log });
  expect(log.mock.calls).toEqual([
    [{ winner: expect.stringMatching(/^(empire|rebels)$/), reason: 'points' }],
  ]);
});
