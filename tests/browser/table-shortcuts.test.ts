import { describeInBrowser, launchBrowser, PHONE } from '../testing/browser.ts';
import { openTableHarness } from '../testing/table-harness.ts';
import { waitForValue } from '../testing/wait-for-value.ts';

const PLAY = { type: 'play' };
const PASS = { type: 'pass' };
/** Longer than the delay of every automatic move. */
const IDLE_MS = 5000;

describeInBrowser('the shortcuts at the table', () => {
  let browser, harness;
  beforeAll(async () => {
    browser = await launchBrowser();
    harness = await openTableHarness(browser, 'en', PHONE);
    await harness.page.clock.install();
  });
  afterEach(async () => {
    for (const key of ['quickPlay', 'forcedMoves']) await harness.setPreference(key, null);
    expect(harness.errors).toEqual([]);
  });
  afterAll(() => browser.close());

  const expectSent = (...moves) => waitForValue(() => harness.getSentMoves()).toEqual(moves);
  async function expectSentAfterIdle(...moves) {
    await harness.page.clock.runFor(IDLE_MS);
    expect(await harness.getSentMoves()).toEqual(moves);
  }
  const showClash = (layout, scene = {}) =>
    harness.showScene({ layout: { event: 'battle-of-hoth', ...layout }, ...scene });

  test('a tap on an opposing card aims the selected power, and a tap on an own card only selects it', async () => {
    await showClash({ rebels: { ready: ['rebels-force-2', 'yoda'] }, empire: { ready: ['boba'] } });
    for (const id of ['rebels-force-2', 'yoda', 'rebels-force-2']) await harness.getCard(id).click();
    await expectSentAfterIdle();
    await harness.getCard('boba').click();
    await expectSent({ type: 'use', card: 'rebels-force-2' }, { type: 'choose', cards: ['boba'] });
  });

  test('the last team is picked with one tap', async () => {
    const team = { type: 'characters', cards: ['leia', 'yoda', 'lando', 'droids'] };
    await harness.showScene({});
    for (const id of team.cards) await harness.getCard(id).click();
    await harness.getByHint('confirm').click();
    await harness.showScene({});
    await harness.page.getByRole('button', { name: 'Same as last time' }).click();
    expect((await harness.getSentMoves())[0].cards.toSorted()).toEqual(team.cards.toSorted());
  });

  test('a queued pass repeats, and is cancelled when the opponent takes the lead', async () => {
    await showClash({
      turn: 'empire',
      rebels: { ready: ['yoda', 'rebels-force-2'], strategy: 'support' },
      empire: { deck: ['empire-force-2', 'empire-recon-2', 'empire-force-5'] },
    });
    await harness.getByHint('queue-pass').click();
    for (const expected of [[PASS], [PASS, PASS]]) {
      await harness.applyMove('empire', PLAY);
      await expectSent(...expected);
    }
    await harness.applyMove('empire', PLAY);
    await harness.getByHint('pass').waitFor();
    await expectSentAfterIdle(PASS, PASS);
  });

  test('a forced move is made only if the player asked for that, and is not retried after a failure', async () => {
    await showClash({}, { offline: true });
    await expectSentAfterIdle();
    await harness.setPreference('forcedMoves', true);
    await harness.page.getByText('The move did not go through').waitFor();
    await expectSentAfterIdle(PLAY);
  });

  test('quick play confirms a pick after a countdown, which a second tap cancels', async () => {
    await harness.setPreference('quickPlay', true);
    const use = ['rebels', { type: 'use', card: 'han' }];
    await showClash(
      { rebels: { ready: ['han'], deck: ['rebels-force-2', 'rebels-force-3', 'yoda'] } },
      { moves: [use] },
    );
    expect(await harness.getByHint('totals').innerText()).toMatch(/0 · You 1 · Objective \d+/);
    await harness.getCard('yoda').evaluate(async (card) => {
      card.click();
      await Promise.resolve();
      card.click();
    });
    await expectSentAfterIdle();
    await harness.getCard('yoda').click();
    await expectSent({ type: 'choose', cards: ['yoda'] });
  });
});
