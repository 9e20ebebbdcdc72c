/** The densest table positions for layout tests, and the interactions that complete each. */
import type { Scene } from '../../packages/client/src/table/testing/harness.tsx';
import type { TableHarness } from './table-harness.ts';

type Layout = NonNullable<Scene['layout']>;

export const CROWDED: Layout = {
  event: 'cloud-city-duel',
  empire: {
    ready: ['vader', 'empire-military-5', 'empire-recon-4', 'jabba'],
    exhausted: ['empire-force-3', 'boba'],
    discard: ['empire-force-2', 'tarkin'],
    vp: 4,
    used: ['support'],
  },
  rebels: {
    ready: ['luke', 'rebels-military-2', 'rebels-diplomacy-3', 'rebels-recon-2'],
    exhausted: ['rebels-force-4', 'yoda'],
    discard: ['rebels-force-2'],
    vp: 3,
    influence: 10,
    strategy: 'assault',
  },
};

export const CLASH: Layout = {
  event: 'display-of-power',
  empire: { ready: ['jabba', 'empire-military-2'], exhausted: ['ig88'], strategy: 'deception', vp: 2 },
  rebels: { ready: ['rebels-recon-3'], exhausted: ['rebels-force-2'], strategy: 'assault', vp: 1 },
};

const pass = { type: 'pass' } as const;
const createEmpireUseScene = (card: string, layout: Layout): Scene => ({
  viewer: 'empire',
  layout: { ...layout, turn: 'empire' },
  moves: [['empire', { type: 'use', card }]],
});

async function showVerdict(harness: TableHarness, scene: Scene, layout: Layout) {
  await harness.showScene({ ...scene, layout: { ...layout, turn: 'empire' }, moves: [['empire', pass]] });
  await harness.applyMove('rebels', pass);
  await harness.getByHint('skip').press('Enter');
  await harness.getByHint('continue').waitFor();
}

/** `base` holds the options common to all scenes, such as a banner. */
export const SCENES: Record<string, (harness: TableHarness, base: Scene) => Promise<unknown>> = {
  async characters(harness, base) {
    await harness.showScene({ ...base, viewer: 'empire' });
    await harness.getCard('veers').click();
  },
  async strategy(harness, base) {
    const cards = ['luke', 'han', 'leia', 'yoda'];
    await harness.showScene({ ...base, opponent: 'bot', moves: [['rebels', { type: 'characters', cards }]] });
    await harness.getCard('deception').click();
  },
  turn: (harness, base) =>
    harness.showScene({ ...base, layout: { ...CLASH, turn: 'empire' }, moves: [['empire', pass]] }),
  waiting: (harness, base) => harness.showScene({ ...base, layout: { ...CLASH, turn: 'empire' } }),
  async deckChoice(harness, base) {
    await harness.showScene({ ...base, layout: CLASH });
    await harness.getCard('rebels-recon-3').click();
  },
  few: (harness, base) => harness.showScene({ ...base, layout: { ...CLASH, event: 'rebel-uprising' } }),
  crowded: (harness, base) => harness.showScene({ ...base, layout: CROWDED }),
  async power(harness, base) {
    await harness.showScene({ ...base, viewer: 'empire', layout: { ...CLASH, turn: 'empire' } });
    await harness.getCard('jabba').click();
  },
  async targets(harness, base) {
    await harness.showScene({ ...base, layout: CROWDED, moves: [['rebels', { type: 'use', card: 'luke' }]] });
    await harness.getCard('vader').click();
  },
  async recon(harness, base) {
    await harness.showScene({
      ...base,
      layout: CLASH,
      moves: [['rebels', { type: 'use', card: 'rebels-recon-3' }]],
    });
    await harness.applyMove('rebels', { type: 'choose', option: 'empire' });
    await harness.getByHint('tray').waitFor();
  },
  search: (harness, base) =>
    harness.showScene({
      ...base,
      ...createEmpireUseScene('piett', {
        empire: { ready: ['piett'], deck: ['boba'] },
        rebels: { deck: ['han'] },
      }),
    }),
  async order(harness, base) {
    const layout = { ...CLASH, event: 'balance-of-the-force' };
    await harness.showScene({
      ...base,
      layout,
      moves: [
        ['rebels', pass],
        ['empire', pass],
      ],
    });
    await harness.getByHint('tray').locator('button').last().click();
  },
  verdict: (harness, base) => showVerdict(harness, base, CLASH),
  async result(harness, base) {
    await showVerdict(harness, base, { ...CLASH, rebels: { ...CLASH.rebels, vp: 5 } });
    await harness.getByHint('continue').press('Enter');
    await harness.getByHint('result').waitFor();
  },
  watching: (harness, base) => harness.showScene({ ...base, viewer: 'spectator', layout: CLASH }),
};
