/** Determinization: samples a full state that is consistent with a view. */
import { CHARACTERS, getEffect, REGULARS } from '../cards/catalog.ts';
import { EVENT_IDS } from '../cards/event-cards.ts';
import { isCharacter } from '../table/values.ts';
import { pickRandom, shuffleArray, type Random } from '../random/random.ts';
import { assertDefined, sortIds } from '../lists.ts';
import { buildChoice } from '../table/choices.ts';
import { getFullChoice } from '../rules/legal.ts';
import { getStrategyPicker } from '../rules/planning.ts';
import { getStrategyHand } from '../table/strategies.ts';
import type { GameState, SecretVisibility, SideState } from '../state.ts';
import {
  mapSides,
  getOpponent,
  type CardId,
  type Choice,
  type EventId,
  type PublicChoice,
  type Side,
  type Viewer,
} from '../types.ts';
import type { View } from './view.ts';

/** Inferences from the match's history, used only where the view leaves a card's location open. */
export interface SamplingPriors {
  /** Characters to assign to the deck rather than the reserve, most probable first. */
  readonly inDeck?: readonly CardId[];
}

/** The cards known to be in a deck (`inside`), and those known to be on top of it, in order (`top`). */
function getKnownDeckCards(view: View, side: Side): { inside: readonly CardId[]; top: readonly CardId[] } {
  const { knownTop } = view.sides[side];
  const choice = getFullChoice(view);
  const shown = choice?.deck === side ? (choice.shown ?? []) : [];
  const top = choice?.source === 'recon' && shown.length > 0 ? shown : knownTop ? [knownTop] : [];
  return { inside: [...top, ...shown], top };
}

function sampleHiddenCards(
  view: View,
  side: Side,
  random: Random,
  priors: SamplingPriors,
): Pick<SideState, 'deck' | 'reserve'> {
  const seen = view.sides[side];
  const { inside, top } = getKnownDeckCards(view, side);
  let { deckCards, reserve } = seen;
  if (!deckCards || !reserve) {
    const unseen = [...REGULARS[side], ...CHARACTERS[side]].filter(
      (card) => !seen.discard.includes(card) && !seen.inPlay.some(({ id }) => id === card),
    );
    const suspects = priors.inDeck ?? [];
    const unplaced = unseen.filter((card) => isCharacter(card) && !inside.includes(card));
    const unsuspected = shuffleArray(
      random,
      unplaced.filter((card) => !suspects.includes(card)),
    );
    const suspected = suspects.filter((card) => unplaced.includes(card)).reverse();
    const sampledReserve = sortIds([...unsuspected, ...suspected].slice(0, seen.reserveCount));
    deckCards = unseen.filter((card) => !sampledReserve.includes(card));
    reserve = sampledReserve;
  }
  if (view.round === 0) return { deck: sortIds(deckCards), reserve };
  return {
    deck: [
      ...top,
      ...shuffleArray(
        random,
        deckCards.filter((card) => !top.includes(card)),
      ),
    ],
    reserve,
  };
}

function getStrategyVisibility(view: View, side: Side, viewer: Viewer): SecretVisibility {
  const { picked, strategy } = view.sides[side];
  if (!picked || view.round === 0) return 'nobody';
  if (view.phase === 'dominance' || (strategy && viewer === 'spectator')) return 'all';
  if (view.phase !== 'planning') return strategy && viewer === getOpponent(side) ? 'both' : side;
  const picker = getStrategyPicker(view, side);
  if (picker === 'chance') return 'nobody';
  return strategy && viewer !== picker ? 'all' : picker;
}

const toVisibility = (viewer: Viewer): SecretVisibility =>
  viewer === 'spectator' ? 'all' : viewer === 'open' ? 'both' : viewer;

function sampleSideState(
  view: View,
  side: Side,
  viewer: Viewer,
  random: Random,
  priors: SamplingPriors,
): SideState {
  const seen = view.sides[side];
  const { deck, reserve } = sampleHiddenCards(view, side, random, priors);
  return {
    vp: seen.vp,
    influence: seen.influence,
    inPlay: seen.inPlay,
    discard: seen.discard,
    reserveCount: seen.reserveCount,
    usedStrategies: seen.usedStrategies,
    picked: seen.picked,
    turns: seen.turns,
    asked: seen.asked,
    deck,
    topKnownTo: seen.knownTop ? toVisibility(viewer) : 'nobody',
    reserve,
    strategy:
      seen.strategy ?? (seen.picked && view.round > 0 ? pickRandom(random, getStrategyHand(seen)) : null),
    strategyKnownTo: getStrategyVisibility(view, side, viewer),
  };
}

function sampleEventDeck(view: View, random: Random): readonly EventId[] {
  if (view.round === 0) return EVENT_IDS;
  const choice = getFullChoice(view);
  const top = (choice?.zone === 'events' && choice.shown) || view.knownEvents;
  const excludedIds = new Set([...top, view.event?.id, ...view.rounds.map(({ event }) => event)]);
  return [
    ...top,
    ...shuffleArray(
      random,
      EVENT_IDS.filter((id) => !excludedIds.has(id)),
    ),
  ];
}

/**
 * Only the chooser knows a choice's current prompt. For other viewers it restarts at the first prompt with an answer.
 */
function restartChoice(state: GameState, context: PublicChoice): Choice {
  for (const [name, prompt] of Object.entries(getEffect(context.source).prompts ?? {})) {
    const choice = buildChoice(state, context, name, prompt);
    if (choice.answers.length > 0) return choice;
  }
  return assertDefined<Choice>(null, 'a choice with an answer');
}

export function resample(view: View, viewer: Viewer, random: Random, priors: SamplingPriors = {}): GameState {
  const foreseer = view.rounds.find(({ event }) => event === 'balance-of-the-force')?.winner;
  const count = view.knownEvents.length;
  const state: GameState = {
    options: view.options,
    phase: view.phase,
    round: view.round,
    balance: view.balance,
    event: view.event,
    turn: view.turn,
    passed: view.passed,
    rounds: view.rounds,
    result: view.result,
    sides: mapSides((side) => sampleSideState(view, side, viewer, random, priors)),
    choice: getFullChoice(view),
    eventDeck: sampleEventDeck(view, random),
    foresight: foreseer && count > 0 ? { side: foreseer, count } : null,
    chance: { seed: `${random()}-${random()}`, entropy: { empire: '', rebels: '' }, position: 0 },
  };
  if (view.choice && !state.choice) state.choice = restartChoice(state, view.choice);
  return state;
}
