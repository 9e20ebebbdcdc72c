import { RandomBot } from 'boardgame.io/ai';
import { Client } from 'boardgame.io/client';
import { CreateGameReducer, InitializeGame, ProcessGameConfig } from 'boardgame.io/internal';
import { Local } from 'boardgame.io/multiplayer';
import * as game from '../index.ts';
import { assertInvariant, expectSame } from '../testing/checks.ts';
import { forEachMatch, playMatch, createStartState } from '../testing/random-matches.ts';
import { createTable } from '../testing/table.ts';

const { start, dispatch } = game.getEngine(game.getLatestRules());

/** Asserts that boardgame.io's active players equal the sides that the rules ask to move. */
function expectAgreement({ ctx, G: { state } }: game.EngineState) {
  if (state.result) return expectSame(ctx.gameover, state.result);
  assertInvariant(ctx.gameover === undefined && ctx.phase === state.phase, 'the phases agree');
  const active = ctx.activePlayers ?? { [ctx.currentPlayer]: 'turn' };
  for (const [playerID, side] of game.SIDES.entries()) {
    expectSame(active[playerID], state.sides[side].asked?.kind);
  }
  assertInvariant(!state.turn || game.toSide(ctx.currentPlayer) === state.turn, 'the turns agree');
}

test('the reducer follows the rules, and ctx agrees with them after every move', async () => {
  await forEachMatch(50, (recipe) => {
    let engine = start(createStartState(recipe));
    expectAgreement(engine);
    playMatch(recipe, ({ side, move, state, events }) => {
      engine = dispatch(engine, side, move);
      expectSame(engine.G, { state, events });
      expectAgreement(engine);
    });
  });
});

test("the engine's optimized hooks produce the same states as the unmodified reducer", async () => {
  const plain = ProcessGameConfig(game.createGame(game.DEFAULT_OPTIONS, ''));
  const reduce = CreateGameReducer({ game: plain });
  const pickComparedFields = ({ G, ctx, deltalog, _stateID }) => ({ G, ctx, deltalog, _stateID });
  await forEachMatch(20, (recipe) => {
    let engine = start(createStartState(recipe));
    let expected = InitializeGame({ game: plain, numPlayers: 2, setupData: createStartState(recipe) });
    playMatch(recipe, ({ side, move }) => {
      const payload = { type: move.type, args: [move, undefined], playerID: game.toPlayerId(side) };
      expected = reduce(expected, { type: 'MAKE_MOVE', payload });
      engine = dispatch(engine, side, move);
      expectSame(pickComparedFields(engine), pickComparedFields(expected));
    });
  });
});

test('an engine resumes from any state, and a move does not mutate its input', async () => {
  await forEachMatch(12, (recipe) => {
    const end = playMatch(recipe, ({ before, side, move, state }) => {
      const engine = start(before);
      expectAgreement(engine);
      const serializedInput = JSON.stringify(engine);
      const after = dispatch(engine, side, move);
      assertInvariant(JSON.stringify(engine) === serializedInput, 'the input is not mutated');
      expectSame(after.G.state, state);
      expectAgreement(after);
    });
    expectAgreement(start(end));
  });
});

test.each([
  ['out of turn', 'empire', { type: 'play' }],
  ['against a rule', 'rebels', { type: 'pass' }],
  ['of another phase', 'rebels', { type: 'strategy', side: 'rebels', strategy: 'assault' }],
  ['that does not exist', 'rebels', { type: 'endGame' }],
])('the reducer rejects a move %s', (_, side, move) => {
  const log = jest.spyOn(console, 'error').mockImplementation(() => {});
  expect(() => dispatch(start(createTable().state), side, move)).toThrow('rejected');
  log.mockRestore();
});

test('two RandomBots play a match under Local(), each from its own view', async () => {
  const definition = game.createGame({ targetVp: 5, reshuffle: 'whenEmpty' }, 'c0ffee');
  const multiplayer = Local();
  const [empire, rebels, spectator] = ['0', '1', undefined].map((playerID) =>
    Client({ game: definition, multiplayer, playerID, debug: false }),
  );
  const clients = [empire, rebels, spectator];
  const waitForStateId = async (stateID: number) => {
    while (clients.some((client) => client.getState()?._stateID !== stateID)) await new Promise(setImmediate);
  };
  const bot = new RandomBot({ enumerate: definition.ai.enumerate, seed: 1 });
  for (const client of clients) client.start();
  await waitForStateId(0);

  for (let moves = 1; !spectator.getState().ctx.gameover; moves++) {
    const { view } = spectator.getState().G;
    expect([view.sides.empire.deckCards, empire.getState().G.view.sides.rebels.reserve]).toEqual([
      null,
      null,
    ]);
    const mover = view.waitingFor[0] === 'empire' ? empire : rebels;
    const { action } = await bot.play(mover.getState(), mover.playerID);
    mover.moves[action.payload.type](...action.payload.args);
    await waitForStateId(moves);
  }

  const { ctx, G } = spectator.getState();
  expect(ctx.gameover).toEqual({ winner: G.view.result.winner, reason: 'points' });
  expect(G.view.sides[ctx.gameover.winner].vp).toBeGreaterThanOrEqual(5);
  for (const client of clients) client.stop();
});
