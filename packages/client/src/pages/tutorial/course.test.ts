import { LANGUAGES, readMessages } from '@evr/i18n/node';
import { advanceAll, CHARACTERS, REGULARS, SIDES, getCardValue, viewFor, getWaitingSides } from '@evr/game';
import { playCourse } from './course.ts';
import { LESSONS } from './lessons.ts';

// The engine throws on an illegal move, so this call also verifies the script.
const stages = playCourse();

const getStage = (id: string) => stages[LESSONS.findIndex((lesson) => lesson.id === id)];
const getView = (id: string) => viewFor(getStage(id).state, 'rebels');
const getTotals = (id: string) => [getView(id).sides.rebels.total, getView(id).sides.empire.total];
const end = stages.at(-1);

test('the set decks are decks that a real match could deal', () => {
  for (const side of SIDES) {
    const { deck, reserve } = stages[0].state.sides[side];
    expect([...deck, ...reserve].sort()).toEqual([...REGULARS[side], ...CHARACTERS[side]].sort());
    expect(deck).toHaveLength(20);
  }
  expect(new Set([stages[0].state.event.id, ...stages[0].state.eventDeck]).size).toBe(24);
});

test('each lesson waits for the learner alone, and the learner wins the match with the last', () => {
  for (const { state } of stages.slice(0, -1)) expect(getWaitingSides(state)).toEqual(['rebels']);
  expect(end.state.result).toEqual({ winner: 'rebels', reason: 'points' });
  expect(advanceAll(getView('goal'), end.events)).toEqual(viewFor(end.state, 'rebels'));
});

test('the totals and objectives are those that the hints name', () => {
  const expectedTotals = {
    total: [4, 3],
    risk: [9, 7],
    theyAreOver: [9, 12],
    behind: [4, 9],
    gamble: [11 - 2, 12],
    power: [12 - 2, 12],
    ahead: [12 - 2, 9],
    bluff: [2, 10],
  };
  for (const [id, totals] of Object.entries(expectedTotals))
    expect([id, getTotals(id)]).toEqual([id, totals]);
  expect([getView('goal').event.objective, getView('goal').options.targetVp]).toEqual([11, 5]);
  expect(getView('newEvent').event).toMatchObject({ objective: 13, capacity: 3 });
});

test('it teaches going over: the risk is real, and the Empire loses by it', () => {
  const { deckCards } = getView('risk').sides.rebels;
  expect(deckCards.filter((card) => 9 + getCardValue(card) > 11).length / deckCards.length).toBeGreaterThan(
    0.75,
  );
  expect(getStage('strategy').events).toContainEqual(
    expect.objectContaining({ type: 'roundDecided', reason: 'over' }),
  );
  expect(getView('strategy').sides.rebels).toMatchObject({ vp: 1, influence: 2 + 2 });
});

test('it teaches powers: Yoda brings the learner back under, and Military takes the best card', () => {
  expect([getTotals('youAreOver')[0] > 13, getTotals('power')[0] + 2 <= 13]).toEqual([true, true]);
  expect(getView('power').balance).toBe('empire');
  expect(getView('target').sides.empire.inPlay.map(({ value }) => value)).toEqual([5, 4, 3]);
  expect(getView('influence').sides.empire.inPlay.map(({ value }) => value)).toEqual([4, 3, 5]);
});

test('it teaches influence: 1 of it readies the exhausted Military', () => {
  const [before, after] = [getView('influence').sides.rebels, getView('again').sides.rebels];
  expect([before.inPlay[0].exhausted, after.inPlay[0].exhausted, before.influence - after.influence]).toEqual(
    [true, false, 1],
  );
});

test('it teaches Deception: the lower total wins the last round', () => {
  const last = end.events.findLast(({ type }) => type === 'roundDecided');
  expect(last).toMatchObject({ deceived: true, reason: 'higher', result: { winner: 'rebels' } });
});

test('every lesson has its messages in every language', () => {
  const requiredKeys = LESSONS.flatMap(({ id, remark }) => [
    `tutorial.${id}`,
    ...(remark ? [`tutorial.${id}.after`] : []),
  ]);
  for (const texts of LANGUAGES.map(readMessages))
    expect(requiredKeys.filter((key) => !(key in texts))).toEqual([]);
});
