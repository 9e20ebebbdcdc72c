import { existsSync, globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { CONTRACTS } from '@evr/protocol';

const PAGES = globSync(['*.md', 'docs/**/*.md']);

const readProse = (file) => readFileSync(file, 'utf8').replace(/```.*?```/gs, '');
const findMatches = (file, pattern) => [...readProse(file).matchAll(pattern)].map((match) => match.slice(1));

const listAnchors = (file) =>
  findMatches(file, /^#+ (.*)/gm).map(([heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test('every relative link leads to an existing file and heading', () => {
  const brokenLinks = PAGES.flatMap((page) =>
    findMatches(page, /\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)
      .filter(([file, anchor]) => {
        const target = file ? path.join(path.dirname(page), file) : page;
        return !existsSync(target) || (anchor && !listAnchors(target).includes(anchor));
      })
      .map((link) => `${page}: ${link.join('#')}`),
  );
  expect(brokenLinks).toEqual([]);
});

test('every route that a page mentions has a contract', () => {
  const unknownRoutes = PAGES.filter((page) => page !== 'CHANGELOG.md').flatMap((page) =>
    findMatches(page, /`(GET|POST|PUT|PATCH|DELETE) (?:\/api)?(\/[^`?]*)/g)
      .map((parts) => parts.join(' '))
      .filter((key) => !(key in CONTRACTS))
      .map((key) => `${page}: ${key}`),
  );
  expect(unknownRoutes).toEqual([]);
});

test('the README links to every page', () => {
  const readme = readProse('README.md');
  expect(globSync('docs/**/*.md').filter((page) => !readme.includes(`(${page})`))).toEqual([]);
});
