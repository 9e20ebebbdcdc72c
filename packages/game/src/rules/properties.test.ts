import * as game from '../index.ts';
import { assertInvariant, expectConserved, expectSame } from '../testing/checks.ts';
import { forEachMatch, playMatch, createStartState, type PlayedMove } from '../testing/random-matches.ts';

function checkRound({ event, eventDeck, round, rounds, sides }: game.GameState) {
  assertInvariant(eventDeck.length + round === 24, 'events are conserved');
  for (const side of game.SIDES) {
    const { inPlay, usedStrategies, strategy, vp } = sides[side];
    assertInvariant(inPlay.length <= (event?.capacity ?? 0), 'the capacity is hard');
    assertInvariant(
      !strategy || !usedStrategies.includes(strategy),
      'a current strategy is not a discarded one',
    );
    let won = 0;
    for (const past of rounds) if (past.winner === side) won += game.getEventCard(past.event).vp;
    assertInvariant(vp === won, 'the VP are those of the events won');
  }
}

test('in 2,000 matches all is conserved, somebody can always move, each choice has options, and the end comes', async () => {
  const prompts = new Set<string>();
  await forEachMatch(2000, (recipe) => {
    const end = playMatch(recipe, ({ state }) => {
      expectConserved(state);
      checkRound(state);
      if (!state.choice) return;
      assertInvariant(state.choice.answers.length > 1, 'a choice has something to choose between');
      prompts.add(`${state.choice.source} ${state.choice.prompt}`);
    });
    assertInvariant(
      end.phase === 'over' && game.getWaitingSides(end).length === 0,
      'nobody moves after the end',
    );
    assertInvariant(game.outcome(end)?.winner, 'a match has a winner');
  });
  const known = [...game.EFFECTS].flatMap(([source, effect]) =>
    Object.keys(effect.prompts ?? {}).map((prompt) => `${source} ${prompt}`),
  );
  expect([...prompts].sort()).toEqual(known.sort());
});

test('the same seed and moves give the same match, also when each state has been through JSON', async () => {
  await forEachMatch(60, (recipe) => {
    let copy = createStartState(recipe);
    playMatch(recipe, ({ side, move, state, events }) => {
      const again = game.apply(copy, side, move);
      expectSame(again.events, events);
      copy = JSON.parse(JSON.stringify(again.state));
      expectSame(copy, state);
    });
  });
});

test('apply does not mutate its input, and applyInPlace produces the same state', async () => {
  await forEachMatch(60, (recipe) => {
    playMatch(recipe, ({ state }: PlayedMove) => {
      const [side] = game.getWaitingSides(state);
      if (!side) return;
      const move = game.pickRandom(
        game.createSeededRandom(state.chance.position),
        game.legalMoves(state, side),
      );
      const serializedInput = JSON.stringify(state);
      const applied = game.apply(state, side, move, { random: game.createSeededRandom(recipe.seed) });
      const edited = game.copyState(state);
      game.applyInPlace(edited, side, move, game.createSeededRandom(recipe.seed));
      expectSame(edited, applied.state);
      assertInvariant(JSON.stringify(state) === serializedInput, 'the input is not mutated');
    });
  });
});
