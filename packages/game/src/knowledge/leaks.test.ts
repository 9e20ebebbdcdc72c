import * as game from '../index.ts';
import type { GameState, Random, Side, Viewer } from '../index.ts';
import { assertInvariant, expectConserved, expectSame } from '../testing/checks.ts';
import { forEachMatch, playMatch } from '../testing/random-matches.ts';
import { createTable } from '../testing/table.ts';

const RESTRICTED_VIEWERS = ['empire', 'rebels', 'spectator'] as const;

function expectIndistinguishable(state: GameState, other: GameState, viewer: Viewer) {
  expectConserved(other);
  const view = game.viewFor(state, viewer);
  expectSame(game.viewFor(other, viewer), view);
  if (viewer !== 'empire' && viewer !== 'rebels') return;
  expectSame(game.legalMoves(other, viewer), game.legalMoves(state, viewer));
  expectSame(game.legalMoves(view, viewer), game.legalMoves(state, viewer));
}

/**
 * Re-randomizes a side's hidden information from the full state. `resample` cannot serve here: it starts from a view,
 * so it would preserve anything that the view leaks.
 */
function scrambleSide(state: GameState, side: Side, viewer: Viewer, random: Random): game.SideState {
  const owner = state.sides[side];
  const isKnown = (knowers: game.SecretVisibility) =>
    knowers === 'all' || knowers === viewer || (knowers === 'both' && viewer !== 'spectator');
  const kept = isKnown(owner.topKnownTo) ? 1 : 0;
  const deck = [...owner.deck.slice(0, kept), ...game.shuffleArray(random, owner.deck.slice(kept))];
  const reserve = [...owner.reserve];
  const swapped = deck.findLastIndex(game.isCharacter);
  if (viewer !== side && swapped >= kept && reserve.length > 0) {
    [deck[swapped], reserve[0]] = [reserve[0], deck[swapped]];
  }
  const secret = owner.strategy && !isKnown(owner.strategyKnownTo);
  return {
    ...owner,
    deck,
    reserve,
    strategy: secret ? game.pickRandom(random, game.getStrategyHand(owner)) : owner.strategy,
  };
}

function scrambleState(state: GameState, viewer: Viewer, random: Random): GameState {
  const foreseen = state.foresight?.side === viewer ? state.foresight.count : 0;
  const { eventDeck, choice } = state;
  return {
    ...state,
    sides: game.mapSides((side) => scrambleSide(state, side, viewer, random)),
    eventDeck: [...eventDeck.slice(0, foreseen), ...game.shuffleArray(random, eventDeck.slice(foreseen))],
    choice: choice && choice.side !== viewer ? { ...choice, prompt: '', answers: [], shown: [] } : choice,
    chance: { seed: 'ff', entropy: { empire: '01', rebels: '02' }, position: 7 },
  };
}

test.each([
  ['resampling', (state, viewer, random) => game.resample(game.viewFor(state, viewer), viewer, random)],
  ['scrambling', scrambleState],
])('%s all that a seat or spectator may not know changes neither view nor legal moves', async (_, vary) => {
  await forEachMatch(40, (recipe) => {
    const random = game.createSeededRandom(recipe.seed);
    playMatch(recipe, ({ state }) => {
      if (state.result) return;
      for (const viewer of RESTRICTED_VIEWERS)
        expectIndistinguishable(state, vary(state, viewer, random), viewer);
    });
  });
});

test('a resampled state can be played to its end', async () => {
  await forEachMatch(30, (recipe) => {
    const random = game.createSeededRandom(recipe.seed);
    playMatch(recipe, ({ state }) => {
      if (state.result || game.randomInt(random, state.choice ? 8 : 40) > 0) return;
      const viewer = game.pickRandom(random, RESTRICTED_VIEWERS);
      const world = game.resample(game.viewFor(state, viewer), viewer, random);
      while (!world.result) {
        const [side] = game.getWaitingSides(world);
        game.applyInPlace(world, side, game.pickRandom(random, game.legalMoves(world, side)), random);
      }
      expectConserved(world);
    });
  });
});

describe.each(RESTRICTED_VIEWERS)('resampling for %s', (viewer) => {
  const view = createTable({ empire: { used: ['support'] }, rebels: { used: ['support'] } }).getView(viewer);
  const random = game.createSeededRandom(1);
  const worlds = Array.from({ length: 1000 }, () => game.resample(view, viewer, random));
  const countVariants = (part: (state: GameState) => unknown) =>
    new Set(worlds.map((s) => String(part(s)))).size;

  test('varies the seed and the order of the events', () => {
    expect([countVariants((s) => s.chance.seed), countVariants((s) => s.eventDeck[0])]).toEqual([1000, 23]);
  });

  test.each(game.SIDES)('varies all that is hidden of the %s, and no more', (side) => {
    const found = [
      countVariants((s) => s.sides[side].deck[0]),
      countVariants((s) => s.sides[side].reserve),
      countVariants((s) => s.sides[side].strategy),
    ];
    expect(found).toEqual(side === viewer ? [20, 1, 1] : [24, 70, 4]);
  });
});

test('playerView names no card, event or strategy that its player may not know, and never the seed', async () => {
  const { playerView } = game.createGame(game.DEFAULT_OPTIONS, '');
  const isFaceUp = (state: GameState, side: Side, id: string) => {
    const { discard, inPlay } = state.sides[side];
    return discard.includes(id) || inPlay.some((card) => card.id === id);
  };
  await forEachMatch(30, (recipe) => {
    playMatch(recipe, ({ before, state, events }) => {
      if (state.result) return;
      for (const viewer of RESTRICTED_VIEWERS) {
        const playerID = viewer === 'spectator' ? null : game.toPlayerId(viewer);
        const G = playerView({ G: { state, events }, playerID });
        const sent = JSON.stringify(G);
        assertInvariant(
          !sent.includes(state.chance.seed) && !sent.includes('"secret"'),
          'no seed or secret is sent',
        );
        const looked = (state.choice?.side === viewer && state.choice.shown) || [];
        const foreseen = state.foresight?.side === viewer ? state.foresight.count : 0;
        for (const id of state.eventDeck.slice(foreseen)) {
          assertInvariant(looked.includes(id) || !sent.includes(`"${id}"`), 'coming events are hidden');
        }
        for (const side of game.SIDES.filter((each) => each !== viewer)) {
          const { deck, reserve, topKnownTo, strategyKnownTo } = state.sides[side];
          const topHidden = topKnownTo === 'nobody' || topKnownTo === side;
          for (const id of [...deck.slice(topHidden ? 0 : 1), ...reserve]) {
            const seen = looked.includes(id) || isFaceUp(before, side, id) || id === state.choice?.source;
            assertInvariant(seen || !sent.includes(`"${id}"`), 'decks and reserves are hidden');
          }
          if (strategyKnownTo !== side && strategyKnownTo !== 'nobody') continue;
          const picks = G.events.filter((e) => e.side === side && /^strategy(Picked|Learned)$/.test(e.type));
          assertInvariant(
            !G.view.sides[side].strategy && picks.every((e) => !e.strategy),
            'strategies are hidden',
          );
        }
      }
    });
  });
});
