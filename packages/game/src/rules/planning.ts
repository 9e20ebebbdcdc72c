import { getEventCard, getEventFacts } from '../cards/event-cards.ts';
import { pickRandom } from '../random/random.ts';
import { assertDefined } from '../lists.ts';
import type { PublicTable } from '../state.ts';
import { getOpponent, SIDES, type Side, type Strategy } from '../types.ts';
import { beginClash } from './clash.ts';
import { emitEvent, emitSecretEvent, type Step } from '../table/step.ts';
import {
  askStrategy,
  getCurrentStrategy,
  getStrategyHand,
  refillEmptyHand,
  showStrategy,
} from '../table/strategies.ts';

/** Whether `side` lost the last round on an event that puts this penalty on the loser's next pick. */
function hasPickPenalty(table: PublicTable, side: Side, penalty: 'chance' | 'exposed'): boolean {
  const last = table.rounds.at(-1);
  return last?.winner === getOpponent(side) && getEventCard(last.event).nextPick === penalty;
}

/** P3: who picks a side's strategy in the Planning that follows the last decided round. */
export function getStrategyPicker(table: PublicTable, side: Side): Side | 'chance' {
  if (table.rounds.at(-1)?.strategies[getOpponent(side)] === 'infiltration') return getOpponent(side);
  return hasPickPenalty(table, side, 'chance') ? 'chance' : side;
}

export function pickStrategy(step: Step, side: Side, by: Side | 'chance', strategy: Strategy): void {
  const owner = step.state.sides[side];
  owner.strategy = strategy;
  owner.picked = true;
  owner.strategyKnownTo = by === 'chance' ? 'nobody' : by;
  if (by === 'chance') emitEvent(step, { type: 'strategyPicked', side, by });
  else emitSecretEvent(step, by, { type: 'strategyPicked', side, by }, { strategy });
}

/** P1 and P2: reveals the next event and starts the Planning phase. */
export function beginRound(step: Step): void {
  const { state } = step;
  state.phase = 'planning';
  state.round++;
  state.event = getEventFacts(assertDefined(state.eventDeck[0], 'a coming event'));
  state.eventDeck = state.eventDeck.slice(1);
  const { foresight } = state;
  state.foresight = foresight && foresight.count > 1 ? { ...foresight, count: foresight.count - 1 } : null;
  emitEvent(step, { type: 'roundStarted', round: state.round, event: state.event });
  for (const side of SIDES) {
    refillEmptyHand(step, side);
    if (getStrategyPicker(state, side) !== 'chance') continue;
    pickStrategy(step, side, 'chance', pickRandom(step.random, getStrategyHand(state.sides[side])));
  }
  continuePlanning(step);
}

/** A player whose strategy was picked for them sees it once all picks are made (P3). */
function showStrategiesToOwners(step: Step): void {
  for (const side of SIDES) {
    const owner = step.state.sides[side];
    if (owner.strategyKnownTo === side || owner.strategyKnownTo === 'all') continue;
    owner.strategyKnownTo = owner.strategyKnownTo === 'nobody' ? side : 'both';
    emitSecretEvent(
      step,
      side,
      { type: 'strategyLearned', side },
      { strategy: getCurrentStrategy(step, side) },
    );
  }
}

/** Asks for the picks that are due, or starts the Clash when none is left. */
export function continuePlanning(step: Step): void {
  const { state } = step;
  const exposed = SIDES.find((side) => hasPickPenalty(state, side, 'exposed'));
  if (exposed && state.sides[exposed].picked && state.sides[exposed].strategyKnownTo !== 'all') {
    showStrategy(step, exposed);
  }
  const unpicked = SIDES.filter((side) => !state.sides[side].picked);
  if (unpicked.length === 0) {
    showStrategiesToOwners(step);
    return beginClash(step);
  }
  const due = exposed && unpicked.includes(exposed) ? [exposed] : unpicked;
  for (const picker of SIDES) {
    if (state.sides[picker].asked) continue;
    const next = [getOpponent(picker), picker].find(
      (side) => due.includes(side) && getStrategyPicker(state, side) === picker,
    );
    if (next) askStrategy(step, next, picker);
  }
}
