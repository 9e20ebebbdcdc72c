/** A second verifier, written from docs/players/fairness.md alone on node:crypto. It shares no code with the game. */
import assert from 'node:assert/strict';
import { createCipheriv, createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { recordReplay } from '../../packages/protocol/src/testing/record-replay.ts';

const page = readFileSync('docs/players/fairness.md', 'utf8');
const readDocumentedList = (name) =>
  page.match(new RegExp(`^${name} = ([^]*?)\\n(?! )`, 'm'))[1].split(/\s+/);
const sha256 = (data) => createHash('sha256').update(data).digest();

function createGenerator(seed, empire = '', rebels = '') {
  const key = sha256(`evr-chance-1:${seed}:${empire}:${rebels}`);
  const cipher = createCipheriv('chacha20', key, Buffer.alloc(16));
  const nextWord = () => cipher.update(Buffer.alloc(4)).readUInt32LE();
  const randomInt = (n) => {
    const w = nextWord();
    return w < 2 ** 32 - (2 ** 32 % n) ? w % n : randomInt(n);
  };
  const shuffle = (list) => {
    for (let i = list.length - 1; i > 0; i--) {
      const j = randomInt(i + 1);
      [list[i], list[j]] = [list[j], list[i]];
    }
    return list;
  };
  return { key, nextWord, randomInt, shuffle };
}

const listRegularCards = (side) =>
  readDocumentedList('KINDS').flatMap((kind) => [2, 3, 4, 5].map((n) => `${side}-${kind}-${n}`));

function removeItem(list, item) {
  assert(list.includes(item));
  return list.splice(list.indexOf(item), 1)[0];
}

/** Throws at the first card that does not follow from the seed. Adds each kind of draw to `drawKinds`. */
function verifyDraws({ seed, commitment, steps }, drawKinds = new Set()) {
  assert.equal(sha256(Buffer.from(seed, 'hex')).toString('hex'), commitment);
  const getEntropy = (side) => steps.find((step) => step.side === side).entropy;
  const { randomInt, shuffle } = createGenerator(seed, getEntropy('empire'), getEntropy('rebels'));
  const events = steps.flatMap((step) => step.events).map((event) => event.secret ?? event);
  const createPiles = () => ({ deck: [], discard: [], play: [], used: [], reach: 1, drawn: null });
  const sides = { empire: createPiles(), rebels: createPiles() };
  let eventDeck;

  for (const [index, event] of events.entries()) {
    const own = sides[event.side];
    const takeCard = () => {
      if (event.from === 'deck' && event.type !== 'retired') assert(own.deck.indexOf(event.card) < own.reach);
      return event.from === 'reserve' ? event.card : removeItem(own[event.from], event.card);
    };
    const rules = {
      charactersPicked: () => (own.deck = [...listRegularCards(event.side), ...event.cards].sort()),
      shuffled() {
        drawKinds.add(`shuffled after ${events[index - 1].type}`);
        shuffle(own.deck);
      },
      balanceMoved() {
        if (eventDeck) return;
        eventDeck = shuffle(readDocumentedList('EVENTS'));
        assert.equal(event.side, ['empire', 'rebels'][randomInt(2)]);
      },
      refilled() {
        const next = events[index + 1].type;
        drawKinds.add(`refilled before ${next}`);
        own.deck.push(...(next === 'shuffled' ? own.discard : shuffle(own.discard)).splice(0));
      },
      strategyPicked() {
        const hand = readDocumentedList('STRATEGIES').filter((strategy) => !own.used.includes(strategy));
        own.drawn = event.by === 'chance' ? hand[randomInt(hand.length)] : null;
        if (own.drawn) drawKinds.add(`strategy from ${hand.length > 1 ? 'several' : 'one'}`);
      },
      strategyLearned: () => assert.equal(event.strategy, own.drawn ?? event.strategy),
      strategyDiscarded: () => own.used.push(event.strategy),
      strategiesReturned: () => (own.used = []),
      roundStarted: () => assert.equal(event.event.id, eventDeck.shift()),
      eventsOrdered() {
        const top = eventDeck.splice(0, event.events.length, ...event.events);
        assert.deepEqual(top.sort(), [...event.events].sort());
      },
      searched: () => (own.reach = event.depth === 'top' ? 2 : Infinity),
      played() {
        own.play.push(takeCard());
        own.reach = 1;
      },
      discarded: () => own.discard.push(takeCard()),
      topSeen() {
        if (own.reach === Infinity) own.deck.unshift(removeItem(own.deck, event.card));
        assert.equal(event.card, own.deck[0]);
        own.reach = 1;
      },
      retired: takeCard,
      recruited: () => own.deck.push(event.card),
      stacked: () => own.deck.unshift(removeItem(own.discard, event.card)),
      tableCleared: () => Object.values(sides).forEach((each) => each.discard.push(...each.play.splice(0))),
      ended() {
        assert.deepEqual(event.disclosure.eventDeck, eventDeck);
        for (const side in sides) assert.deepEqual(event.disclosure.sides[side].deck, sides[side].deck);
      },
    };
    rules[event.type]?.();
  }
}

test('it agrees with 150 matches, in which every kind of draw occurs', () => {
  const drawKinds = new Set();
  // In match 248, General Veers is used on an empty deck, which is rare.
  for (const number of [...Array(149).keys(), 248]) {
    const options = { targetVp: 7, reshuffle: number % 5 === 0 ? 'everyRound' : 'whenEmpty' };
    verifyDraws(recordReplay(number, { options }), drawKinds);
  }
  const after = ['charactersPicked', 'played', 'chose', 'recruited', 'retired', 'refilled'];
  const before = ['played', 'searched', 'discarded', 'topSeen', 'shuffled'];
  expect([...drawKinds]).toEqual(
    expect.arrayContaining([
      ...after.map((type) => `shuffled after ${type}`),
      ...before.map((type) => `refilled before ${type}`),
      'strategy from several',
      'strategy from one',
    ]),
  );
});

test('it refuses a match with other entropy', () => {
  const replay = recordReplay(1);
  replay.steps[0].entropy = 'ff';
  expect(() => verifyDraws(replay)).toThrow(assert.AssertionError);
});

test("the page's worked example is right", () => {
  const createExampleGenerator = () =>
    createGenerator(...['seed', 'empire', 'rebels'].map((name) => readDocumentedList(name)[0]));
  const { key, nextWord } = createExampleGenerator();
  expect(readDocumentedList('commitment')).toEqual([
    sha256(Buffer.from(readDocumentedList('seed')[0], 'hex')).toString('hex'),
  ]);
  expect(readDocumentedList('key')).toEqual([key.toString('hex')]);
  expect(readDocumentedList('words').map(Number)).toEqual([nextWord(), nextWord(), nextWord(), nextWord()]);
  expect(readDocumentedList('shuffled')).toEqual(createExampleGenerator().shuffle([...'abcde']));
});
