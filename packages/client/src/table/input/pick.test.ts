import { reviewMove } from '@evr/bots/coach';
import { getBundledModel } from '@evr/bots/master-model';
import * as game from '@evr/game';
import { generateRandomMatches } from '../testing/matches.ts';
import { fitCards } from './tray-layout.ts';
import { getPickButtons, createPick, toggleSelection } from './pick.ts';
import { getQuestionKey } from './question.ts';
import { SUGGESTED_CHARACTERS } from './team.ts';

const matches = generateRandomMatches(40);

test('every legal answer to every pick is reached by pressing its cards and then one button', () => {
  const zones = new Set<string>();
  for (const { state } of matches.flat()) {
    for (const side of game
      .getWaitingSides(state)
      .filter((item) => state.sides[item].asked?.kind !== 'turn')) {
      const view = game.viewFor(state, side);
      const pick = createPick(view, side, game.legalMoves(view, side));
      const inPlay = game.SIDES.flatMap((item) => view.sides[item].inPlay);
      const pressable = (pick.inPlace ? inPlay : pick.tray).map(({ id }) => id as string);
      const unreachable = pick.offers.filter(({ cards = [], move }) => {
        const selected = cards.reduce<readonly string[]>(
          (before, id) => toggleSelection(pick, before, id),
          [],
        );
        return (
          !cards.every((id) => pressable.includes(id)) ||
          !getPickButtons(pick, selected).some((button) => button.move === move)
        );
      });
      expect(unreachable).toEqual([]);
      if (state.choice) zones.add(state.choice.zone);
    }
  }
  expect(zones.size).toBe(8);
});

test('a card that does not fit replaces the one in its way', () => {
  const answers = [['mine'], ['theirs'], ['other'], ['mine', 'theirs'], ['mine', 'other']];
  const offers = answers.map((cards) => ({ cards, move: { type: 'choose', cards } as const }));
  const pick = { tray: [], inPlace: true, ordered: false, offers };
  expect(toggleSelection(pick, ['theirs', 'mine'], 'other')).toEqual(['mine', 'other']);
  expect(toggleSelection(pick, ['theirs', 'mine'], 'mine')).toEqual(['theirs']);
  expect(toggleSelection(pick, ['mine'], 'unknown')).toEqual(['mine']);
});

test('a question keeps its key until it is answered, and no two share one', () => {
  for (const match of matches) {
    for (const side of game.SIDES) {
      const keys = match.map(({ state }) => getQuestionKey(game.viewFor(state, side), side));
      const distinct = new Set(keys.filter((key) => key && !key.includes('characters')));
      const asked = match
        .flatMap(({ events }) => game.eventsFor(events, side))
        .filter(
          (event) =>
            (event.type === 'turn' && event.side === side) ||
            (event.type === 'strategyAsked' && event.by === side) ||
            (event.type === 'choiceAsked' && event.choice.side === side),
        );
      expect(distinct.size).toBe(asked.length);
    }
  }
});

test.each(game.SIDES)('the coach calls the suggested characters of %s sound', (side) => {
  for (const targetVp of game.TARGET_VPS) {
    const state = game.createInitialState({ ...game.DEFAULT_OPTIONS, targetVp }, 'ab');
    const seat = { side, view: game.viewFor(state, side), history: [] };
    const move = { type: 'characters', cards: SUGGESTED_CHARACTERS[side] };
    expect(reviewMove(getBundledModel(), seat, move).grade.verdict).toBe('sound');
  }
});

test('cards are laid out in the way that makes them largest', () => {
  expect(fitCards(8, 5 / 7, { width: 344, height: 300 }, 8)).toEqual({ columns: 4, width: 80 });
  expect(fitCards(5, 5 / 7, { width: 344, height: 400 }, 8)).toEqual({ columns: 3, width: 109 });
});
