/** Determinization: samples complete states that are consistent with one seat's information. */
import { CHARACTERS, getOpponent, removeItem, resample, shuffleArray, SIDES, STRATEGIES } from '@evr/game';
import type { GameState, Random } from '@evr/game';
import { getOtherSeat, locateCard, SEATS, toSeat } from '../engine/cards.ts';
import { sampleWeighted } from '../math.ts';
import type { InformationState } from './information-state.ts';
import { CardTracker } from './card-tracker.ts';
import type { BeliefTracker } from './tracker.ts';

export type Determinizer = (random: Random) => GameState;

/**
 * The history gives the opponent's observed characters and who knows each secret. With a `tracker` that is in sync
 * with `view`, the opponent's strategy and the top cards that they chose follow its beliefs. Otherwise they are uniform.
 */
export function createDeterminizer(
  { view, side, history }: InformationState,
  tracker?: BeliefTracker,
): Determinizer {
  const [opponent, opponentSeat] = [getOpponent(side), getOtherSeat(toSeat(side))];
  const cards = new CardTracker();
  const isTopPublic = [false, false];
  let isStrategyExposed = false;
  for (const event of history) {
    cards.observe(event);
    for (const deck of SEATS) isTopPublic[deck] &&= cards.knowsTop(opponentSeat, deck);
    if (event.type === 'stacked') isTopPublic[toSeat(event.side)] = true;
    if (event.type === 'strategyShown' && event.side === side) isStrategyExposed = true;
    if (event.type === 'strategyPicked' && event.side === side) isStrategyExposed = event.by === opponent;
  }
  const { outsideReserve, inReserve } = cards.characters[opponentSeat];
  const getEvidence = (id: string): number =>
    ((outsideReserve >> locateCard(id).card) & 1) - ((inReserve >> locateCard(id).card) & 1);
  const players = tracker?.getPosition().players;

  return (random) => {
    const inDeck = shuffleArray(random, CHARACTERS[opponent]).sort((a, b) => getEvidence(b) - getEvidence(a));
    const state = resample(view, side, random, { inDeck });
    if (state.phase !== 'clash') return state;
    const belief = tracker?.beliefs[opponentSeat];
    if (belief && state.sides[opponent].picked && !view.sides[opponent].strategy)
      state.sides[opponent].strategy = sampleWeighted(random, STRATEGIES, (_, index) => belief[index] ?? 0);
    if (isStrategyExposed && state.sides[side].picked) state.sides[side].strategyKnownTo = 'both';
    for (const seat of SEATS.filter((deck) => cards.knowsTop(opponentSeat, deck))) {
      const [owner, weights] = [state.sides[SIDES[seat]], players?.[seat].topWeights];
      owner.topKnownTo = owner.topKnownTo === 'nobody' ? opponent : isTopPublic[seat] ? 'all' : 'both';
      if (!weights) continue;
      const top = sampleWeighted(random, owner.deck, (id) => weights[locateCard(id).card] ?? 1);
      owner.deck = [top, ...removeItem(owner.deck, top)];
    }
    return state;
  };
}
