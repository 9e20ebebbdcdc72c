import { getOpponent, SIDES } from '../index.ts';
import { createTable } from '../testing/table.ts';

describe.each(SIDES)('a regular card of the %s', (side) => {
  const other = getOpponent(side);
  const toOwnCardId = (name: string) => `${side}-${name}`;
  const toOpposingCardId = (name: string) => `${other}-${name}`;

  /** Uses `card` while each side also has one ready and one exhausted card. */
  const useWithTargets = (card: string) =>
    createTable({
      turn: side,
      [side]: { ready: [toOwnCardId(card), toOwnCardId('recon-5')], exhausted: [toOwnCardId('force-5')] },
      [other]: { ready: [toOpposingCardId('recon-4')], exhausted: [toOpposingCardId('force-4')] },
    }).use(toOwnCardId(card));

  const useWithoutTargets = (card: string) =>
    createTable({ turn: side, [side]: { ready: [toOwnCardId(card)] } }).use(toOwnCardId(card));

  test("Military discards one of the opponent's cards, ready or exhausted", () => {
    const t = useWithTargets('military-2');
    expect(t.offered).toEqual([toOpposingCardId('force-4'), toOpposingCardId('recon-4')]);
    expect(t.choose(toOpposingCardId('recon-4')).getSide(other)).toMatchObject({
      discard: [toOpposingCardId('recon-4')],
      total: 4,
    });
  });

  test('Diplomacy discards one of your own cards', () => {
    const t = useWithTargets('diplomacy-2');
    expect(t.offered).toEqual(['diplomacy-2', 'force-5', 'recon-5'].map(toOwnCardId));
    expect(t.choose(toOwnCardId('recon-5')).getSide(side)).toMatchObject({
      discard: [toOwnCardId('recon-5')],
      total: 7,
    });
  });

  test('Diplomacy with no other target discards itself', () => {
    expect(useWithoutTargets('diplomacy-2').getSide(side)).toMatchObject({
      inPlay: [],
      discard: [toOwnCardId('diplomacy-2')],
    });
  });

  test('Force exhausts one ready card on either side', () => {
    const t = useWithTargets('force-2');
    expect(t.offered).toEqual([toOwnCardId('recon-5'), toOpposingCardId('recon-4')].sort());
    expect(t.choose(toOpposingCardId('recon-4')).getSide(other).ready).toEqual([]);
  });

  test.each([
    [side, 0],
    [side, 1],
    [other, 0],
    [other, 1],
  ])("Recon looks at two cards of the %s's deck, discards card %i and leaves the other", (deck, index) => {
    const t = useWithTargets('recon-2');
    expect(t.offered).toEqual(['empire', 'rebels']);
    const [first, second, ...rest] = t.getSide(deck).deck;
    const pair = [first, second];
    expect(t.chooseOption(deck).offered).toEqual([...pair].sort());
    t.choose(pair[index]);
    expect(t.getSide(deck)).toMatchObject({ discard: [pair[index]], deck: [pair[1 - index], ...rest] });
  });
});
