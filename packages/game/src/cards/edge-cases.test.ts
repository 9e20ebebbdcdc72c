/** Tests every power with no target, at capacity, under each ban and with empty decks, over its answer sequences. */
import { CARDS, getOpponent, getPowerId, wouldFizzle, type Card } from '../index.ts';
import type { Layout, SideLayout } from '../testing/layout.ts';
import { Table, createTable } from '../testing/table.ts';

const POWERS = CARDS.filter(({ kind, value }) => kind === 'character' || value === 2).map(
  (card) => [card.id, card] as const,
);

/** A layout in which every power has a target. */
function createFullLayout({ id, side }: Card, event: string, piles: SideLayout = {}): Layout {
  const other = getOpponent(side);
  return {
    event,
    turn: side,
    [side]: { ready: [id, `${side}-force-3`], discard: [`${side}-recon-5`], ...piles },
    [other]: { ready: [`${other}-force-3`], exhausted: [`${other}-force-4`], ...piles },
  };
}

/** The final tables that a power can reach. At each choice, only the first two and last two answers are tried. */
function enumerateOutcomes(t: Table): Table[] {
  const [side] = t.waitingFor;
  if (t.getSide(side).asked?.kind === 'turn') return [t];
  const moves = t.getLegalMoves(side).filter((_, index, all) => index < 2 || index >= all.length - 2);
  return moves.flatMap((move) => enumerateOutcomes(new Table(t.state).move(side, move)));
}

/** Uses a card and returns its fizzle reason, after checking it against `wouldFizzle` and the resulting state. */
function useAndGetFizzleReason(layout: Layout, { id, side }: Card) {
  const t = createTable(layout);
  const before = t.state;
  const forecast = wouldFizzle(t.getView('spectator'), side, id);
  const why = t.use(id).getEvents('fizzled')[0]?.why ?? null;
  expect(forecast).toBe(why);
  if (why) {
    expect(t.events.map(({ type }) => type)).toEqual(['used', 'fizzled', 'turn']);
    expect([t.getSide(side).exhausted, t.getSide(side).deck]).toEqual([[id], before.sides[side].deck]);
  }
  for (const end of enumerateOutcomes(t)) {
    expect(end.waitingFor).toEqual([getOpponent(side)]);
    expect(end.getSide(side).inPlay.length).toBeLessThanOrEqual(before.event?.capacity);
  }
  return why;
}

describe.each(POWERS)('%s', (id, card) => {
  const power = getPowerId(id);
  const other = getOpponent(card.side);

  test('with no target (C7)', () => {
    const needsTarget = [
      'military',
      'force',
      'chewbacca',
      'leia',
      'obiwan',
      'piett',
      'boba',
      'tarkin',
      'yoda',
    ];
    const bare = {
      turn: card.side,
      [card.side]: { ready: [id], reserve: [], influence: 16 },
      [other]: { influence: 0 },
    };
    expect(useAndGetFizzleReason(bare, card)).toBe(needsTarget.includes(power) ? 'noTarget' : null);
  });

  test('at capacity (C8)', () => {
    expect(useAndGetFizzleReason(createFullLayout(card, 'control-of-endor'), card)).toBe(
      ['han', 'obiwan'].includes(id) ? 'noTarget' : null,
    );
  });

  test('under each ban (C7)', () => {
    const bans = {
      'echo-base-attack': power === 'diplomacy',
      'battle-of-endor': power === 'force',
      'echo-base-evacuation': power === 'recon',
      'desperate-hour': power === 'military',
      'cloud-city-duel': card.kind === 'character' && id !== 'luke' && id !== 'vader',
    };
    for (const [event, banned] of Object.entries(bans)) {
      expect([event, useAndGetFizzleReason(createFullLayout(card, event), card)]).toEqual([
        event,
        banned ? 'banned' : null,
      ]);
    }
  });

  test('with empty decks (K1)', () => {
    const layout = createFullLayout(card, 'battle-of-hoth', { deck: [] });
    expect(useAndGetFizzleReason(layout, card)).toBeNull();
    const refills = enumerateOutcomes(createTable(layout).use(id)).some(
      ({ state }) => state.sides[card.side].discard.length < 5,
    );
    expect(refills).toBe(['recon', 'ig88', 'veers', 'jabba', 'han', 'lando'].includes(power));
  });
});
