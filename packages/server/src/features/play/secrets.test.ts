/** Two matches that differ only in a secret must produce identical traffic for every viewer without access to it. */
import { pickRandom, createSeededRandom } from '@evr/game';
import { createTestGuest, waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';

const node = useNode();

const SEED = 'ab'.repeat(32);

/**
 * Plays a match from a fixed seed, with `script` for the Empire and seeded moves for the Rebels. Returns all traffic
 * sent to the Rebels and a spectator. `script` returns null to stop before the secret is revealed.
 */
async function recordTraffic({ script, tamper = undefined, notes = [] }) {
  const [empire, rebels] = [await createTestGuest(node.url, 'Ada'), await createTestGuest(node.url, 'Bo')];
  const { id } = await empire.post('/matches', { side: 'empire', visibility: 'public' });
  const path = `/matches/${id}`;
  const { db } = node.context.storage;
  await db.updateTable('matches').set({ seed: SEED }).where('id', '=', id).execute();
  await rebels.post(`${path}/join`);

  const listeners = [];
  for (const caller of [rebels, node.nobody]) {
    const socket = await caller.connect();
    const listener = { caller, socket, frames: [], answers: [] };
    socket.io.engine.on('data', (frame) => listener.frames.push(frame));
    await socket.ask('watch', { match: id });
    listeners.push(listener);
  }
  const probeEndpoints = async () => {
    for (const { caller, answers: responses } of listeners) {
      for (const route of [
        path,
        `${path}/events`,
        `${path}/replay`,
        `${path}/note`,
        `${path}/orders`,
        '/matches?status=running&limit=1',
      ]) {
        responses.push((await caller.request('GET', route)).text);
      }
      const guess = { move: { type: 'choose', cards: ['vader'] }, version: 1 };
      responses.push((await caller.request('POST', `${path}/moves`, guess)).text);
    }
  };

  const random = createSeededRandom(5);
  let match = await empire.get(path);
  for (;;) {
    await tamper?.(id, match, empire);
    for (const text of notes) await empire.ok('PUT', `${path}/note`, { text });
    await probeEndpoints();
    const move = match.legalMoves.length > 0 ? script(match) : undefined;
    if (move === null) break;
    if (move) await empire.post(`${path}/moves`, { move, version: match.version });
    else {
      const { legalMoves } = await rebels.get(path);
      const simpleMoves = legalMoves.filter(({ type }) => type === 'play' || type === 'pass');
      const reply = { move: simpleMoves.at(-1) ?? pickRandom(random, legalMoves), version: match.version };
      listeners[0].answers.push((await rebels.request('POST', `${path}/moves`, reply)).text);
    }
    match = await empire.get(path);
  }

  const traffic = [];
  for (const { socket, frames, answers: responses } of listeners) {
    await waitUntil(() => socket.last('update')?.version === match.version);
    await socket.ask('watch', { match: id });
    socket.close();
    // `presence` messages depend on timing. Their content is checked through the `watch` responses.
    traffic.push(...frames.filter((frame) => !frame.includes('["presence"')), ...responses);
  }
  const text = traffic
    .join('\n')
    .replaceAll(id, 'MATCH')
    .replaceAll(empire.user.id, 'EMPIRE')
    .replaceAll(rebels.user.id, 'REBELS')
    .replace(/"createdAt":"[^"]+"/g, 'TIME')
    .replace(/"spectators":\d+/g, 'COUNT')
    .replace(/"connected":\{[^}]+\},"arrived":\{[^}]+\},"claimableIn":\{[^}]+\}/g, 'PRESENCE');
  return { text, match };
}

/** Returns a script that makes these picks, plays one card, and stops before a move that could end the round. */
const createPickScript =
  ({ characters = 0, strategy = 'assault' }) =>
  ({ view, legalMoves }) => {
    if (view.phase === 'setup') return legalMoves[characters];
    if (view.phase === 'planning') return { type: 'strategy', side: 'empire', strategy };
    return view.sides.empire.inPlay.length === 0 ? { type: 'play' } : null;
  };

/** Returns a hook that applies `change` to the stored state at the start of the Clash, simulating another shuffle. */
const createStateOverride = (change) => async (id, match) => {
  if (match.view.phase !== 'clash' || match.view.sides.empire.turns + match.view.sides.rebels.turns !== 1)
    return;
  const record = await node.context.registry.read(id);
  const state = structuredClone(record.snapshot.state);
  change(state);
  Object.assign(record, { snapshot: { ...record.snapshot, state } });
};

const stackDeck = (...cards) =>
  createStateOverride(
    ({ sides: { empire } }) =>
      (empire.deck = [...cards, ...empire.deck.filter((card) => !cards.includes(card))]),
  );

test('the comparison can fail: another public card shows on the wire', async () => {
  const [a, b] = [
    await recordTraffic({ script: createPickScript({}), tamper: stackDeck('empire-force-2') }),
    await recordTraffic({ script: createPickScript({}), tamper: stackDeck('empire-force-3') }),
  ];
  expect(a.text).not.toEqual(b.text);
});

test('the character pick and the reserve (H2)', async () => {
  const tamper = stackDeck('empire-force-2');
  const [a, b] = [
    await recordTraffic({ script: createPickScript({ characters: 0 }), tamper }),
    await recordTraffic({ script: createPickScript({ characters: 69 }), tamper }),
  ];
  expect(a.match.view.sides.empire.reserve).not.toEqual(b.match.view.sides.empire.reserve);
  expect(a.text).toEqual(b.text);
});

test('a private note, and whether there is one', async () => {
  const script = createPickScript({});
  const [a, b] = [
    await recordTraffic({ script }),
    await recordTraffic({ script, notes: ['Bluff with Vader'] }),
  ];
  expect(a.text).toEqual(b.text);
});

test('the current strategy (H2)', async () => {
  const [a, b] = [
    await recordTraffic({ script: createPickScript({ strategy: 'assault' }) }),
    await recordTraffic({ script: createPickScript({ strategy: 'deception' }) }),
  ];
  expect([a, b].map(({ match }) => match.view.sides.empire.strategy)).toEqual(['assault', 'deception']);
  expect(a.text).toEqual(b.text);
});

test('the cards that Recon shows, and the one that it leaves on top (H3)', async () => {
  const playRecon = (match) => {
    const { choice, sides } = match.view;
    if (choice)
      return choice.prompt === 'deck'
        ? { type: 'choose', option: 'empire' }
        : { type: 'choose', cards: ['empire-force-2'] };
    return sides.empire.inPlay[0]?.exhausted === false
      ? { type: 'use', card: 'empire-recon-2' }
      : createPickScript({})(match);
  };
  const [a, b] = [
    await recordTraffic({
      script: playRecon,
      tamper: stackDeck('empire-recon-2', 'empire-force-2', 'empire-military-5'),
    }),
    await recordTraffic({
      script: playRecon,
      tamper: stackDeck('empire-recon-2', 'empire-diplomacy-3', 'empire-force-2'),
    }),
  ];
  expect([a, b].map(({ match }) => match.view.sides.empire.knownTop)).toEqual([
    'empire-military-5',
    'empire-diplomacy-3',
  ]);
  expect(a.text).toEqual(b.text);
});

test('standing orders, until they make a move', async () => {
  const recordWithOrders = (orders) =>
    recordTraffic({
      script: createPickScript({}),
      async tamper(id, { view }, empire) {
        if (orders && view.phase === 'clash' && view.sides.empire.inPlay.length === 1)
          expect((await empire.ok('PUT', `/matches/${id}/orders`, orders)).orders).toEqual(orders);
      },
    });
  const [a, b] = [
    await recordWithOrders(null),
    await recordWithOrders({ forced: true, playBelow: 1, cancelAtOpponentTotal: 30 }),
  ];
  expect(b.match.orders).toBeDefined();
  expect(a.text).toEqual(b.text);
});

test("the order of the decks and events, and the seed (H4), which are also absent from the server's log", async () => {
  const reorderDecks = createStateOverride((state) => {
    for (const side of Object.values(state.sides))
      side.deck = [side.deck[0], ...side.deck.slice(1).reverse()];
    state.eventDeck.reverse();
    state.chance.seed = 'cd'.repeat(32);
  });
  const [a, b] = [
    await recordTraffic({ script: createPickScript({}) }),
    await recordTraffic({ script: createPickScript({}), tamper: reorderDecks }),
  ];
  expect(a.text).toEqual(b.text);
  expect(a.text).not.toContain(SEED);
  expect(node.logs.join()).not.toMatch(/abab|empire-|rebels-|assault|deception/);
});
