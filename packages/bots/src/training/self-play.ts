/**
 * Self-play on the search engine. No side holds a fixed strategy: actions are sampled by the beliefs, and strategies
 * only when they are revealed. Each turn's search value becomes a training sample.
 */
import { randomInt, randomFloat, pickRandom, assertDefined, shuffleArray, type Random } from '@evr/game';
import { maxBy, sampleWeighted } from '../math.ts';
import {
  listBits,
  mapSeats,
  CHARACTER_CARDS,
  EVENTS,
  getOtherSeat,
  SEATS,
  STRATEGY_COUNT,
} from '../engine/cards.ts';
import type { RoundEvent, Seat } from '../engine/cards.ts';
import { applyAction, applyRepick, applyReveal, getRoundWinner, TURN } from '../engine/clash.ts';
import {
  copyPosition,
  createPlayer,
  createPosition,
  computeTotal,
  type Position,
  type Prompt,
} from '../engine/position.ts';
import {
  applyPendingAction,
  applyRoundOutcome,
  beginRound,
  listPendingActions,
  findPendingSeat,
} from '../engine/rounds.ts';
import { EVERY_CARD, listOutcomes } from '../search/outcomes.ts';
import {
  isStrategyPublic,
  findFirstPicked,
  solvePlanning,
  solveRepick,
  type KnownStrategies,
} from '../search/strategy-picks.ts';
import { searchClash } from '../search/search.ts';
import { TREMBLE } from '../search/solver.ts';
import type { SearchNode } from '../search/tree.ts';
import {
  computePosterior,
  interpolate,
  createUniform,
  normalize,
  ROLE_COUNT,
} from '../engine/distributions.ts';
import type { Beliefs, Distribution } from '../engine/distributions.ts';
import { Evaluator, getOutcomeIndex, STRATEGY_PAIRS } from '../network/evaluator.ts';
import { toSeatValue, evaluateMatch } from '../network/match-value.ts';
import { RoundSamples } from './round-samples.ts';
import type { Samples } from './samples.ts';

const SEARCH = { work: 0, temperature: 0.015, coarse: true };
const PICKS = { iterations: 24, temperature: 0.03 };

/** Exploration probabilities. They change the distribution of samples, not their targets. */
const RANDOM_MOVES = 0.06;
const RANDOM_CHOICES = 0.3;
const RANDOM_BELIEFS_AT_START = 0.3;
const RANDOM_BELIEFS_IN_TURN = 0.04;

const sampleIndex = (random: Random, probabilities: readonly number[]): number =>
  sampleWeighted(random, [...probabilities.keys()], (index) => probabilities[index] ?? 0);

/** Returns a random, often skewed distribution with the same support. */
function sampleDistribution(random: Random, distribution: Distribution): Distribution {
  const power = 1 + randomInt(random, 4);
  return normalize(
    distribution.map((probability) => (probability > 0 ? 1e-4 + randomFloat(random) ** power : 0)),
  );
}

const perturbBeliefs = (random: Random, beliefs: Beliefs, probability: number): Beliefs =>
  mapSeats((seat) =>
    randomFloat(random) < probability ? sampleDistribution(random, beliefs[seat]) : beliefs[seat],
  );

/** Samples the public strategies, and returns the initial beliefs of the Clash. */
function playPlanning(
  evaluator: Evaluator,
  position: Position,
  random: Random,
): { value: number; beliefs: Beliefs } {
  const knownStrategies: KnownStrategies = [null, null];
  let solution = solvePlanning(evaluator, position, knownStrategies, PICKS);
  const { value } = solution;
  for (;;) {
    const seat =
      findFirstPicked(position, knownStrategies) ??
      SEATS.find((item) => knownStrategies[item] === null && isStrategyPublic(position, item));
    if (seat === undefined)
      return { value, beliefs: perturbBeliefs(random, solution.distributions, RANDOM_BELIEFS_AT_START) };
    knownStrategies[seat] = sampleIndex(
      random,
      interpolate(solution.distributions[seat], createUniform(position.players[seat].hand), 0.3),
    );
    solution = solvePlanning(evaluator, position, knownStrategies, PICKS);
  }
}

function sampleAction({ policy, beliefs, children, position }: SearchNode, random: Random): number {
  if (randomFloat(random) < RANDOM_MOVES) return randomInt(random, children.length);
  const role = sampleIndex(
    random,
    beliefs.slice(position.mover * ROLE_COUNT, (position.mover + 1) * ROLE_COUNT),
  );
  return sampleIndex(
    random,
    children.map((_, index) => policy[index * ROLE_COUNT + role] ?? 0),
  );
}

/** Returns the showdown, and the strategies that it shows. */
function playClash(samples: Samples, evaluator: Evaluator, start: Position, prior: Beliefs, random: Random) {
  let [position, beliefs] = [start, prior];
  /** The last search's node for this position, while its turn lasts. */
  let node: SearchNode | undefined;
  const round = new RoundSamples(samples);
  for (let { step } = position; step && step.kind !== 'showdown'; { step } = position) {
    if (step.kind === 'reveal') {
      const { cards, probabilities } = listOutcomes(position, EVERY_CARD);
      position = applyReveal(position, step, cards[sampleIndex(random, probabilities)] ?? 0);
      node = undefined;
    } else if (step.kind === 'repick') {
      const seat = position.target;
      round.recordAction(seat, [0, 0, 0]);
      position = applyRepick(position, sampleIndex(random, beliefs[seat]));
      beliefs = solveRepick(evaluator, position, seat, beliefs[getOtherSeat(seat)], PICKS).distributions;
    } else {
      if (step === TURN) beliefs = perturbBeliefs(random, beliefs, RANDOM_BELIEFS_IN_TURN);
      if (step === TURN || node?.kind !== 'decision') {
        const { root, values } = searchClash(evaluator, position, beliefs, SEARCH);
        if (step === TURN) round.addTurn(values, root);
        node = root;
      }
      const { mover } = position;
      const { policy, actions, children }: SearchNode = node;
      const index = sampleAction(node, random);
      const probabilities = policy.slice(index * ROLE_COUNT, (index + 1) * ROLE_COUNT);
      round.recordAction(mover, probabilities);
      const distribution = computePosterior(beliefs[mover], (role) => (probabilities[role] ?? 0) + TREMBLE);
      beliefs = mover === 0 ? [distribution, beliefs[1]] : [beliefs[0], distribution];
      position = applyAction(position, step as Prompt, assertDefined(actions[index], 'an action'));
      node = children[index];
    }
  }
  round.finish();
  return { showdown: position, strategies: mapSeats((seat) => sampleIndex(random, beliefs[seat])) };
}

function withNextEvent(position: Position, { index }: RoundEvent): Position {
  const next = copyPosition(position);
  next.nextEvent = index;
  return next;
}

/** Resolves the choices that are pending after a round, and records the value of each one's best action. */
function makeChoices(samples: Samples, start: Position, events: RoundEvent[], random: Random): Position {
  let position = start;
  for (let seat = findPendingSeat(position); seat !== undefined; seat = findPendingSeat(position)) {
    const [chooser, before]: [Seat, Position] = [seat, position];
    const { pendingSupport, pendingEffect } = before.players[chooser];
    let options = listPendingActions(before, chooser).map((action) =>
      applyPendingAction(before, chooser, action),
    );
    if (!pendingSupport && pendingEffect === 'order' && events.length > 0) {
      options = options.flatMap((option) => events.slice(0, 3).map((event) => withNextEvent(option, event)));
    }
    const evaluate = (option: Position): number => evaluateMatch(samples.model.match, option);
    const chosen = maxBy(options, (option) => toSeatValue(chooser, evaluate(option)));
    samples.addMatch(before, evaluate(chosen));
    position = randomFloat(random) < RANDOM_CHOICES ? pickRandom(random, options) : chosen;
  }
  return position;
}

/** Teams are uniformly random, so that all of them are trained. */
function createStartPosition(random: Random): Position {
  const need = pickRandom(random, [3, 5, 7, 7, 7, 7, 7, 7]);
  const sampleTeam = (): number =>
    shuffleArray(random, listBits(CHARACTER_CARDS))
      .slice(0, 4)
      .reduce((mask, card) => mask | (1 << card), 0);
  const players = mapSeats(() => createPlayer(need, sampleTeam()));
  return createPosition(
    players,
    pickRandom(random, EVENTS),
    pickRandom(random, SEATS),
    randomFloat(random) < 0.15,
  );
}

export function playTrainingMatch(samples: Samples, random: Random): void {
  let events = shuffleArray(random, EVENTS);
  let position = createStartPosition(random);
  while (events.length > 0 && position.players.every(({ vpNeeded }) => vpNeeded > 0)) {
    const event = assertDefined(EVENTS[position.nextEvent] ?? events[0], 'an event');
    events = events.filter((item) => item !== event);
    const start = beginRound(position, event);
    const evaluator = new Evaluator(samples.model, start);
    const { value, beliefs } = playPlanning(evaluator, start, random);
    const { showdown, strategies } = playClash(samples, evaluator, start, beliefs, random);
    const [empire, rebels] = showdown.players;
    const winner = getRoundWinner(showdown, computeTotal(empire), computeTotal(rebels), ...strategies);
    const after = applyRoundOutcome(showdown, { winner, strategies });

    // The payoffs ignore the round's changes to the decks, so the target adds that difference.
    const index = getOutcomeIndex(winner) * STRATEGY_PAIRS + strategies[0] * STRATEGY_COUNT + strategies[1];
    const target =
      value + evaluateMatch(samples.model.match, after) - (evaluator.getPayoffs(showdown)[index] ?? 0);
    samples.addMatch(position, target);
    if (randomFloat(random) < 0.3) samples.addMatch(withNextEvent(position, event), target);
    position = after.players.every(({ vpNeeded }) => vpNeeded > 0)
      ? makeChoices(samples, after, events, random)
      : after;
  }
}
