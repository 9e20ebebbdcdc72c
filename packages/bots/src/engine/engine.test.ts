import {
  apply,
  CARDS,
  EFFECTS,
  EVENT_CARDS,
  createInitialState,
  legalMoves,
  pickRandom,
  getPowerId,
} from '@evr/game';
import { createSeededRandom, SIDES, viewFor, getWaitingSides } from '@evr/game';
import { mapSeats, CARD_IDS, getEventById, EVENTS, NONE, locateCard, toSeat } from './cards.ts';
import { applyAction, applyRepick, applyReveal, getRoundWinner } from './clash.ts';
import { toAction, toPosition, toStrategyIndex } from './convert.ts';
import { getDeckSize, getDrawWeight } from './piles.ts';
import { computeTotal } from './position.ts';
import { POWERS, PROMPTS, RECON_REVEAL } from './powers.ts';
import {
  applyPendingAction,
  applyRoundOutcome,
  beginRound,
  listPendingActions,
  findPendingSeat,
} from './rounds.ts';

describe('the fast engine knows', () => {
  test('every card, and its power', () => {
    expect(CARD_IDS.flat().sort()).toEqual(CARDS.map(({ id }) => id).sort());
    expect(Object.keys(POWERS).sort()).toEqual([...new Set(CARDS.map(({ id }) => getPowerId(id)))].sort());
  });

  test('every question that a power asks', () => {
    const real = Object.keys(POWERS).flatMap((power) =>
      Object.keys(EFFECTS.get(power).prompts ?? {}).map((name) => `${power} ${name}`),
    );
    expect(Object.keys(PROMPTS).sort()).toEqual(real.sort());
  });

  test('every event, and which of them have an after-effect', () => {
    const list = (events) => events.map(({ id, after }) => `${id} ${Boolean(after)}`).sort();
    expect(list(EVENTS)).toEqual(list(EVENT_CARDS));
  });
});

const open = (state) => toPosition(viewFor(state, 'open'));
const keys = (actions) => actions.map((item) => JSON.stringify(item)).sort();

/** Omits scratch fields, and the top cards, of which the engine may deduce more. */
const essence = ({ players, event, token, mover, passed, step }) => ({
  players: players.map((player) => ({ ...player, moved: 0, top: NONE })),
  table: [event.id, token, mover, passed],
  step: Object.keys(PROMPTS).find((name) => PROMPTS[name] === step) ?? step.kind,
});

/** Reveals the cards that the reference rules revealed. */
function revealAll(position, events, state) {
  const fromDeck = events.filter((event) => event.from === 'deck').map(({ card }) => card);
  const cards = fromDeck.length > 0 ? fromDeck : [...state.sides[SIDES[position.target]].deck];
  while (position.step.kind === 'reveal') {
    const { card } = locateCard(cards.shift());
    const player = position.players[position.target];
    if (player.top !== NONE) expect(card).toBe(player.top);
    expect(player.deck & ~(position.step === RECON_REVEAL ? position.shown : 0) & (1 << card)).not.toBe(0);
    position = applyReveal(position, position.step, card);
  }
  return position;
}

/** The reference rules resolve a choice with one answer automatically. */
function skipForced(position, state) {
  for (let seat = findPendingSeat(position); seat !== undefined; seat = findPendingSeat(position)) {
    const asked = state.choice?.source;
    const waiting = SIDES.map((_, item) => position.players[item]).findIndex((player) =>
      asked === 'support' ? player.pendingSupport : asked && player.pendingEffect,
    );
    if (asked === 'support' || (waiting === seat && !position.players[seat].pendingSupport)) break;
    const options = listPendingActions(position, seat);
    expect(options).toHaveLength(1);
    position = applyPendingAction(position, seat, options[0]);
  }
  return position;
}

/** Plays a random match on both engines side by side, and compares them after every move. */
function playBoth(seed, options, seen) {
  const random = createSeededRandom(seed);
  let state = createInitialState(options, '');
  let position;
  while (!state.result) {
    const [side] = getWaitingSides(state);
    const moves = legalMoves(state, side);
    const move = pickRandom(random, moves);
    const before = state;
    const transition = apply(state, side, move, { random });
    state = transition.state;
    if (before.choice) seen.add(`${before.choice.source} ${before.choice.prompt}`);

    if (before.phase === 'dominance') {
      const ordering = before.choice.prompt === 'order';
      const offered = listPendingActions(position, toSeat(side));
      if (!ordering) expect(keys(offered)).toEqual(keys(moves.map((item) => toAction(item, side))));
      position = applyPendingAction(position, toSeat(side), ordering ? offered[0] : toAction(move, side));
    } else if (before.phase === 'clash' && move.type === 'strategy') {
      position = applyRepick(position, toStrategyIndex(position.discarded));
    } else if (before.phase === 'clash') {
      expect(keys(position.step.listActions(position))).toEqual(
        keys(moves.map((item) => toAction(item, side))),
      );
      position = revealAll(
        applyAction(position, position.step, toAction(move, side)),
        transition.events,
        state,
      );
      if (position.step.kind === 'repick') {
        position.discarded = before.sides[SIDES[position.target]].strategy;
        continue;
      }
    }

    if (position?.step?.kind === 'showdown') {
      const result = state.rounds.at(-1);
      const strategies = mapSeats((seat) => toStrategyIndex(result.strategies[SIDES[seat]]));
      const winner = getRoundWinner(position, ...position.players.map(computeTotal), ...strategies);
      expect(SIDES[winner] ?? null).toBe(result.winner);
      position = applyRoundOutcome(position, { winner, strategies });
      expect(position.players.some(({ vpNeeded }) => vpNeeded <= 0)).toBe(state.result?.reason === 'points');
    }
    if (state.result || state.phase === 'setup') continue;
    if (position && !position.step) position = skipForced(position, state);
    if (state.phase === 'dominance') continue;
    position ??= open(state);
    if (!position.step) position = beginRound(position, getEventById(state.event.id));

    const real = open(state);
    if (JSON.stringify(essence(position)) !== JSON.stringify(essence(real))) {
      expect(essence(position)).toEqual(essence(real));
    }
    real.players.forEach(({ top }, seat) => top !== NONE && expect(position.players[seat].top).toBe(top));
  }
}

test('random matches go the same way as under the real rules, through every question', () => {
  const seen = new Set();
  for (let seed = 0; seed < Number(process.env.MATCHES ?? 120); seed++) {
    playBoth(seed, { targetVp: seed % 5 ? 7 : 5, reshuffle: seed % 4 ? 'whenEmpty' : 'everyRound' }, seen);
  }
  const questions = [...EFFECTS].flatMap(([source, { prompts = {} }]) =>
    Object.keys(prompts).map((name) => `${source} ${name}`),
  );
  expect([...seen].sort()).toEqual(questions.sort());
});

test("a seat counts the opponent's unseen characters by their chance to be in the deck", () => {
  const random = createSeededRandom(1);
  let state = createInitialState({ targetVp: 7, reshuffle: 'whenEmpty' }, '');
  for (const side of SIDES) state = apply(state, side, legalMoves(state, side)[0], { random }).state;
  const rebels = toPosition(viewFor(state, 'empire')).players[1];
  expect(getDeckSize(rebels)).toBe(20);
  expect(['rebels-force-2', 'luke'].map((id) => getDrawWeight(rebels, locateCard(id).card))).toEqual([
    1, 0.5,
  ]);
});
