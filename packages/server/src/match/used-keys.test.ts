import { UsedKeys } from './used-keys.ts';

test('a key is found only whole, and only for its own seat', () => {
  const keys = new UsedKeys();
  keys.add('empire', 'abc');
  keys.add('empire', 'x"\nr"y');
  expect(['abc', 'x"\nr"y'].map((key) => keys.has('empire', key))).toEqual([true, true]);
  expect(['ab', 'bc', 'abcd', 'x', ''].filter((key) => keys.has('empire', key))).toEqual([]);
  expect(['abc', 'y'].filter((key) => keys.has('rebels', key))).toEqual([]);
});

test.each([
  ['a counter', (index) => String(index)],
  ['a long common prefix', (index) => index.toString(36).padStart(64, '-')],
  ['a long common suffix', (index) => index.toString(36).padEnd(64, '-')],
])('similar keys from %s are distinct', (_, createKey) => {
  const keys = new UsedKeys();
  const collisions = [];
  for (let index = 0; index < 5_000; index++) {
    if (keys.has('empire', createKey(index))) collisions.push(index);
    keys.add('empire', createKey(index));
  }
  expect(collisions).toEqual([]);
});
