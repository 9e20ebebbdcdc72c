/** A fluent test driver for the rules. It throws on an illegal move, and checks invariants after each legal one. */
import * as game from '../index.ts';
import type { CardId, GameState, ProposedMove, RecordedEvent, Side, Strategy, Viewer } from '../index.ts';
import { expectConserved, expectSame, VIEWERS } from './checks.ts';
import { createClashState, type Layout } from './layout.ts';

export class Table {
  state: GameState;
  /** All events since construction. */
  readonly events: RecordedEvent[] = [];

  constructor(state: GameState) {
    this.state = state;
    expectConserved(state);
  }

  get empire() {
    return this.getSide('empire');
  }

  get rebels() {
    return this.getSide('rebels');
  }

  get waitingFor() {
    return game.getWaitingSides(this.state);
  }

  get lastRound() {
    return this.state.rounds.at(-1);
  }

  /** The pending choice's answers, each as its cards and option word. */
  get offered() {
    const answers = this.state.choice?.answers ?? [];
    return answers.map(({ cards = [], option }) => [...cards, ...(option ? [option] : [])].join(' ')).sort();
  }

  getSide(side: Side) {
    const owner = this.state.sides[side];
    const getCardIds = (exhausted: boolean) =>
      owner.inPlay.filter((card) => card.exhausted === exhausted).map(({ id }) => id);
    const total = this.getView('spectator').sides[side].total;
    return { ...owner, ready: getCardIds(false), exhausted: getCardIds(true), total };
  }

  getView(viewer: Viewer) {
    return game.viewFor(this.state, viewer);
  }

  /** The viewers, among the two seats and the spectator, whose view satisfies `fact`. */
  filterViewers(fact: (view: game.View) => unknown) {
    return (['empire', 'rebels', 'spectator'] as const).filter((viewer) => fact(this.getView(viewer)));
  }

  /** The viewers that have received an event containing `id`. */
  getViewersOfEvent(id: string) {
    return (['empire', 'rebels', 'spectator'] as const).filter((viewer) =>
      JSON.stringify(game.eventsFor(this.events, viewer)).includes(`"${id}"`),
    );
  }

  getEvents(type: game.GameEvent['type']) {
    return game.eventsFor(this.events, 'open').filter((event) => event.type === type);
  }

  isLegal(side: Side, move: ProposedMove) {
    return game.findLegalMove(this.state, side, move) !== undefined;
  }

  getLegalMoves(side: Side) {
    return game.legalMoves(this.state, side);
  }

  move(side: Side, proposed: ProposedMove, entropy?: string) {
    const move = game.findLegalMove(this.state, side, proposed);
    if (!move) throw new Error(`Illegal for ${side}: ${JSON.stringify(proposed)}`);
    const { state, events } = game.apply(this.state, side, move, { entropy });
    expectConserved(state);
    for (const viewer of VIEWERS) {
      expectSame(
        game.advanceAll(this.getView(viewer), game.eventsFor(events, viewer)),
        game.viewFor(state, viewer),
      );
    }
    this.state = state;
    this.events.push(...events);
    return this;
  }

  play = (side: Side) => this.move(side, { type: 'play' });
  pass = (side: Side) => this.move(side, { type: 'pass' });
  use = (card: CardId) => this.move(game.getCard(card).side, { type: 'use', card });
  spend = (card: CardId) => this.move(game.getCard(card).side, { type: 'ready', card });
  pick = (by: Side, strategy: Strategy, side = by) => this.move(by, { type: 'strategy', side, strategy });
  choose = (...cards: string[]) => this.answerChoice({ cards });
  chooseOption = (option: string, ...cards: string[]) => this.answerChoice({ option, cards });

  passTwice() {
    const first = game.assertDefined(this.state.turn, 'a turn');
    return this.pass(first).pass(game.getOpponent(first));
  }

  private answerChoice(answer: Omit<ProposedMove, 'type'>) {
    return this.move(game.assertDefined(this.state.choice, 'a choice').side, { type: 'choose', ...answer });
  }
}

export const createTable = (layout: Layout = {}) => new Table(createClashState(layout));

export const createSetupTable = (seed = 'ab') =>
  new Table(game.createInitialState(game.DEFAULT_OPTIONS, seed));

/** A Clash that `winner` leads 3 to 2, so that two passes decide it. The layout may add to either side. */
export function createLeadingTable(winner: Side, layout: Layout = {}) {
  const sides = game.mapSides((side) => ({
    ready: [`${side}-recon-${side === winner ? 3 : 2}`],
    ...layout[side],
  }));
  return createTable({ ...layout, ...sides });
}

/** A Clash in which both sides are over any objective up to 13. */
export const createBothOverTable = (layout: Layout = {}) =>
  createTable({
    ...layout,
    empire: { ready: ['empire-recon-5', 'empire-force-5', 'empire-force-4'], ...layout.empire },
    rebels: { ready: ['rebels-recon-5', 'rebels-force-5', 'rebels-force-4'], ...layout.rebels },
  });

/** Enough seeds for every outcome of a small random choice to occur. */
export const SEEDS = Array.from({ length: 40 }, (_, index) => index.toString(16).padStart(2, '0'));
