/** Tracks the card information that a seat's history contains and its view does not. */
import { isCharacter, type GameEvent, type Side } from '@evr/game';
import { mapSeats, locateCard, toSeat, type Pair, type Seat } from '../engine/cards.ts';
import type { ObservedCharacters } from '../engine/convert.ts';

export class CardTracker {
  readonly characters: Pair<ObservedCharacters> = mapSeats(() => ({ outsideReserve: 0, inReserve: 0 }));
  /** For each deck, the seats that know its top card, as bits. */
  private readonly topKnowers: Pair<number> = [0, 0];
  /** For each deck whose top card only the opponent has seen, the relative probability of each card being on top. */
  readonly topWeights: Pair<readonly number[] | null> = [null, null];

  knowsTop(seat: Seat, deck: Seat): boolean {
    return Boolean(this.topKnowers[deck] & (1 << seat));
  }

  observe(event: GameEvent): void {
    this.observeCharacters(event);
    const drawn = (event.type === 'played' || event.type === 'discarded') && event.from === 'deck';
    if (drawn || event.type === 'shuffled' || event.type === 'searched') this.setTop(event.side, 0);
    if (event.type === 'stacked') this.setTop(event.side, 0b11);
    if (event.type === 'topSeen') this.topKnowers[toSeat(event.side)] |= 1 << toSeat(event.by);
    if (event.type === 'roundStarted') this.topWeights.fill(null);
  }

  private setTop(deck: Side, knowers: number): void {
    this.topKnowers[toSeat(deck)] = knowers;
    this.topWeights[toSeat(deck)] = null;
  }

  private observeCharacters(event: GameEvent): void {
    const shown = event.type === 'choiceAsked' && 'deck' in event.choice ? event.choice.shown : undefined;
    for (const id of shown ?? ('card' in event && event.card ? [event.card] : [])) {
      if (!isCharacter(id)) continue;
      const { seat, card } = locateCard(id);
      const [from, to] =
        event.type === 'retired'
          ? (['outsideReserve', 'inReserve'] as const)
          : (['inReserve', 'outsideReserve'] as const);
      this.characters[seat][from] &= ~(1 << card);
      this.characters[seat][to] |= 1 << card;
    }
    // A hidden move of a character invalidates the observations of its source zone.
    if (event.type === 'recruited' && !event.card) this.characters[toSeat(event.side)].inReserve = 0;
    if (event.type === 'retired' && !event.card) this.characters[toSeat(event.side)].outsideReserve = 0;
  }
}
