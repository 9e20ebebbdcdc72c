import { advanceAll, endEarly, eventsFor, createInitialView, viewFor, type Transition } from '../index.ts';
import { assertInvariant, expectSame, VIEWERS } from '../testing/checks.ts';
import { forEachMatch, playMatch, createStartState } from '../testing/random-matches.ts';

test('advance equals viewFor after every move, for every viewer', async () => {
  await forEachMatch(150, (recipe) => {
    const views = VIEWERS.map((viewer) => createInitialView(recipe.options, viewer));
    playMatch(recipe, ({ state, events }) => {
      VIEWERS.forEach((viewer, index) => {
        views[index] = advanceAll(views[index], eventsFor(events, viewer));
        expectSame(views[index], viewFor(state, viewer));
      });
    });
  });
});

test('advance equals viewFor when a match is ended early, at any point, and does not mutate its input', async () => {
  await forEachMatch(20, (recipe) => {
    const checkResignation = ({ state }: Pick<Transition, 'state'>) => {
      if (state.result) return;
      const ended = endEarly(state, { winner: 'empire', reason: 'resign' });
      for (const viewer of VIEWERS) {
        const view = viewFor(state, viewer);
        const serializedInput = JSON.stringify(view);
        expectSame(advanceAll(view, eventsFor(ended.events, viewer)), viewFor(ended.state, viewer));
        assertInvariant(JSON.stringify(view) === serializedInput, 'the input is not mutated');
      }
    };
    checkResignation({ state: createStartState(recipe) });
    playMatch(recipe, checkResignation);
  });
});
