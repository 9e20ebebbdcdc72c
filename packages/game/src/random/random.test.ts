import { randomInt, shuffleArray } from './random.ts';
import { createKeyStream } from './stream.ts';

function createStream(key) {
  const readWord = createKeyStream(new Uint8Array(32).fill(key));
  let position = 0;
  return () => readWord(position++);
}

const createScriptedRandom =
  (...words) =>
  () =>
    words.shift();

function computeChiSquared(counts) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

function countOrders(shuffle) {
  const random = createStream(1);
  const counts = new Map();
  for (let deal = 0; deal < 24_000; deal++) {
    const order = shuffle(random, ['a', 'b', 'c', 'd', 'e']).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  return [...counts.values()];
}

/** The 99.9th percentiles of chi-squared with 119 and with 361 degrees of freedom. */
const [LIMIT_119, LIMIT_361] = [172.4, 449.8];

test('words in the biased remainder are rejected', () => {
  // 2^32 mod 10 is 6, so the 6 largest words are rejected.
  expect(randomInt(createScriptedRandom(2 ** 32 - 1, 2 ** 32 - 6, 13), 10)).toBe(3);
  expect(randomInt(createScriptedRandom(2 ** 32 - 7, 13), 10)).toBe(9);
});

test('each sequence of draws gives an order of its own, so all orders are equally likely', () => {
  const orders = new Set();
  for (let draws = 0; draws < 24; draws++) {
    orders.add(
      shuffleArray(
        createScriptedRandom(draws % 4, (draws >> 2) % 3, Math.floor(draws / 12)),
        [1, 2, 3, 4],
      ).join(),
    );
  }
  expect(orders.size).toBe(24);
});

test('all 120 orders of five cards come up equally often', () => {
  const counts = countOrders(shuffleArray);
  expect(counts).toHaveLength(120);
  expect(computeChiSquared(counts)).toBeLessThan(LIMIT_119);
});

test('the same measure catches the classic biased shuffle', () => {
  const shuffleWithBias = (random, cards) => {
    for (const index of cards.keys()) {
      const other = randomInt(random, cards.length);
      [cards[index], cards[other]] = [cards[other], cards[index]];
    }
    return cards;
  };
  expect(computeChiSquared(countOrders(shuffleWithBias))).toBeGreaterThan(LIMIT_119);
});

test('each card of a deck of 20 lands at each index equally often', () => {
  const random = createStream(2);
  const deck = [...Array(20).keys()];
  const counts = Array(400).fill(0);
  for (let deal = 0; deal < 10_000; deal++) {
    for (const [index, card] of shuffleArray(random, deck).entries()) counts[card * 20 + index]++;
  }
  // Each deal fills every row and column exactly once, which scales the statistic by 20/19.
  expect((computeChiSquared(counts) * 19) / 20).toBeLessThan(LIMIT_361);
});
