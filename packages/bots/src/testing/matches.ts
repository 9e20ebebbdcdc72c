import {
  apply,
  DEFAULT_OPTIONS,
  eventsFor,
  findLegalMove,
  createInitialState,
  legalMoves,
  pickRandom,
  assertDefined,
  createSeededRandom,
  SIDES,
  viewFor,
  getWaitingSides,
  type BySide,
  type GameState,
  type MatchOptions,
  type Move,
  type RecordedEvent,
  type Side,
  type Strategy,
} from '@evr/game';

interface Position {
  state: GameState;
  events: RecordedEvent[];
}

export const getInformationState = ({ state, events }: Position, side: Side) => ({
  side,
  view: viewFor(state, side),
  history: eventsFor(events, side),
});

export function playMove(
  { state, events }: Position,
  side: Side,
  move: Move,
  random = createSeededRandom(0),
): Position {
  const next = apply(state, side, assertDefined(findLegalMove(state, side, move), 'a legal move'), {
    random,
  });
  return { state: next.state, events: [...events, ...next.events] };
}

/** Every position of one match, with the side to move. Moves are random unless `pick` makes them. */
export function* generatePositions(
  seed: number,
  options: MatchOptions = DEFAULT_OPTIONS,
  pick?: (position: Position, side: Side) => Move,
) {
  const random = createSeededRandom(seed);
  let position: Position = { state: createInitialState(options, ''), events: [] };
  while (!position.state.result) {
    const side = pickRandom(random, getWaitingSides(position.state));
    yield { ...position, side };
    position = playMove(
      position,
      side,
      pick?.(position, side) ?? pickRandom(random, legalMoves(position.state, side)),
      random,
    );
  }
}

interface Opening {
  event: string;
  token: Side;
  strategies?: BySide<Strategy>;
  /** The top of each deck, without the side's prefix. */
  decks?: BySide<string[]>;
  characters?: Partial<BySide<string[]>>;
}

const CHARACTERS = { empire: ['boba', 'ig88', 'piett', 'vader'], rebels: ['droids', 'han', 'leia', 'luke'] };

/** Creates a first round with the given `event` and `token`, and then applies `moves` in order. */
export function createFirstRound(
  { event, token, strategies, decks, characters }: Opening,
  ...moves: (Move | 'play' | 'pass')[]
): Position {
  const cards = { ...CHARACTERS, ...characters };
  const picked = playMove({ state: createInitialState(DEFAULT_OPTIONS, ''), events: [] }, 'empire', {
    type: 'characters',
    cards: cards.empire,
  });
  let position = picked;
  for (let seed = 0; position.state.event?.id !== event || position.state.balance !== token; seed++) {
    position = playMove(
      picked,
      'rebels',
      { type: 'characters', cards: cards.rebels },
      createSeededRandom(seed),
    );
  }
  for (const side of SIDES) {
    const owner = position.state.sides[side];
    const top = (decks?.[side] ?? []).map((name) => (name.includes('-') ? `${side}-${name}` : name));
    owner.deck = [...top, ...owner.deck.filter((card) => !top.includes(card))];
    if (strategies)
      position = playMove(position, side, { type: 'strategy', side, strategy: strategies[side] });
  }
  for (const move of moves) {
    const side = assertDefined(getWaitingSides(position.state)[0], 'a side to move');
    position = playMove(position, side, typeof move === 'string' ? { type: move } : move);
  }
  return position;
}
