/** The end of a round. It can pause twice for a choice, so it is split into three resumable functions. */
import { getEffect } from '../cards/catalog.ts';
import { getEventCard } from '../cards/event-cards.ts';
import { assertDefined } from '../lists.ts';
import { getTotal, type GameState } from '../state.ts';
import { mapSides, getOpponent, SIDES, type PublicChoice, type RoundResult, type Side } from '../types.ts';
import { changeInfluence } from '../table/board.ts';
import { shuffleDiscardIntoDeck } from '../table/decks.ts';
import { endMatch } from './ending.ts';
import { beginRound } from './planning.ts';
import { emitEvent, type Step } from '../table/step.ts';
import { getCurrentStrategy, discardStrategy, showStrategy } from '../table/strategies.ts';
import { judgeRound } from './verdict.ts';

const BUREAUCRACY_GAIN = 2;

const getBalanceHolder = (state: GameState): Side =>
  assertDefined(state.balance, 'a holder of the balance token');

const getLastRound = (state: GameState): RoundResult => assertDefined(state.rounds.at(-1), 'a decided round');

export function moveBalance(step: Step, side: Side): void {
  if (step.state.balance === side) return;
  step.state.balance = side;
  emitEvent(step, { type: 'balanceMoved', side });
}

/** D1 to D5: reveals the strategies, decides the round and awards the event. */
export function beginDominance(step: Step): void {
  const { state } = step;
  const event = assertDefined(state.event, 'an event');
  const holder = getBalanceHolder(state);
  state.phase = 'dominance';
  state.turn = null;
  state.passed = false;
  for (const side of SIDES) state.sides[side].turns = 0;
  emitEvent(step, { type: 'dominanceStarted' });
  for (const side of SIDES) showStrategy(step, side);

  const strategies = mapSides((side) => getCurrentStrategy(step, side));
  const cardTotals = mapSides((side) => getTotal(state.sides[side]));
  const { winner, totals, reason, deceived } = judgeRound(cardTotals, strategies, event.objective, holder);
  const result = { event: event.id, winner, totals, strategies };
  state.rounds = [...state.rounds, result];
  emitEvent(step, { type: 'roundDecided', result, reason, deceived });
  if (winner) {
    state.sides[winner].vp += event.vp;
    changeInfluence(step, winner, getEventCard(event.id).influence);
    if (state.sides[winner].vp >= state.options.targetVp) return endMatch(step, { winner, reason: 'points' });
  }
  resolveStrategies(step, [holder, getOpponent(holder)]);
}

/** D6 for the remaining `sides`, then D7 and D8. Infiltration takes effect in `getStrategyPicker`. */
function resolveStrategies(step: Step, sides: readonly Side[]): void {
  const { state } = step;
  const { winner, strategies, event } = getLastRound(state);
  for (const side of sides) {
    const source = strategies[side];
    if (source === 'bureaucracy' && winner === getOpponent(side))
      changeInfluence(step, side, BUREAUCRACY_GAIN);
    if (source === 'support') getEffect(source).start(step, { source, side });
    if (state.choice) return;
  }

  for (const side of SIDES) {
    const owner = state.sides[side];
    owner.discard = [...owner.discard, ...owner.inPlay.map(({ id }) => id)];
    owner.inPlay = [];
  }
  emitEvent(step, { type: 'tableCleared' });
  for (const side of SIDES) discardStrategy(step, side, strategies[side]);

  const { after } = getEventCard(event);
  if (winner && after)
    after.effect.start(step, { source: event, side: after.by === 'winner' ? winner : getOpponent(winner) });
  if (!state.choice) closeRound(step);
}

/** K2, D9 and D10: reshuffles, moves the balance token, and starts the next round or ends the match. */
function closeRound(step: Step): void {
  const { state } = step;
  if (state.options.reshuffle === 'everyRound') for (const side of SIDES) shuffleDiscardIntoDeck(step, side);

  const lead = state.sides.empire.vp - state.sides.rebels.vp;
  const leader = lead === 0 ? null : lead > 0 ? 'empire' : 'rebels';
  const favoured = leader ?? getLastRound(state).winner;
  if (favoured) moveBalance(step, getOpponent(favoured));

  if (state.eventDeck.length > 0) beginRound(step);
  else endMatch(step, { winner: leader ?? getBalanceHolder(state), reason: 'events' });
}

/** Resumes the Dominance phase after a choice has been answered. */
export function continueDominance(step: Step, { source, side }: PublicChoice): void {
  if (source !== 'support') closeRound(step);
  else resolveStrategies(step, side === getBalanceHolder(step.state) ? [getOpponent(side)] : []);
}
