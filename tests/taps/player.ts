/** Replays one seat of a recording on the real table, by the shortest way that the DOM offers, and counts the taps. */
import { isSameMove, type Move, type Side } from '@evr/game';
import type { TableHarness } from '../testing/table-harness.ts';
import type { Recording } from './recordings.ts';

/** Longer than the delay of a forced move or a queued pass, and shorter than the countdown. */
const AUTO_MOVE_MS = 1000;
const COUNTDOWN_MS = 2100;

const toHint = (name: string): string => `[data-hint="${name}"]`;
const toCard = (id: string, condition = ''): string => `[data-card="${id}"]${condition}`;

export async function countTaps(
  harness: TableHarness,
  { seed, moves }: Recording,
  seat: Side,
  { hasShortcuts, preferences }: { hasShortcuts: boolean; preferences: string[] },
): Promise<number> {
  const { page } = harness;
  const ownMoves = moves.filter(({ side }) => side === seat);
  let tapCount = 0;

  const exists = (selector: string): Promise<boolean> =>
    page.evaluate((target) => document.querySelector(target) !== null, selector);

  async function tap(selector: string): Promise<boolean> {
    const isFound = await page.evaluate((target) => {
      const element = document.querySelector<HTMLElement>(target);
      element?.click();
      return element !== null;
    }, selector);
    tapCount += Number(isFound);
    return isFound;
  }

  /** Animations end by themselves, so skipping them is not counted. A verdict waits for a tap. */
  async function finishPlayback(): Promise<void> {
    while (await exists('.table[data-behind]'))
      if (preferences.includes('autoContinue') && (await exists(toHint('continue'))))
        await page.clock.runFor(AUTO_MOVE_MS);
      else if (!(await tap(toHint('continue'))))
        await page.dispatchEvent('.table', 'keydown', { key: 'Escape' });
  }

  async function confirm(hint: string): Promise<void> {
    if (await exists('.table-dock__countdown')) await page.clock.runFor(COUNTDOWN_MS);
    else await tap(toHint(hint));
  }

  async function usePower(card: string, next?: Move): Promise<void> {
    await tap(toCard(card, '[aria-pressed="false"]'));
    const { cards = [], option } = next?.type === 'choose' ? next : {};
    if (await tap(toHint(`option-${option}`))) return;
    if (cards.length === 1) await tap(toCard(cards.join(), '[data-shortcut-target]'));
    if (await exists(`[data-question] ${toHint('use')}`)) await confirm('use');
  }

  async function makeMove(move: Move, next?: Move): Promise<unknown> {
    // A selected card must be cancelled before Play or Pass, and before a tap that would aim its power.
    const isCardReachable =
      'card' in move && (await exists(toCard(move.card, ':not([data-shortcut-target])')));
    if (!isCardReachable) await tap(toHint('cancel'));
    if (move.type === 'use') return usePower(move.card, next);
    if (move.type === 'ready') return (await tap(toCard(move.card))) && tap(toHint('ready'));
    if (move.type === 'play') return tap(toHint('play'));
    if (move.type === 'pass')
      return (await tap(toHint('pass'))) && tap(`${toHint('confirm')}.button--danger`);
    const dockText = await page.locator('.table-dock').textContent();
    if (hasShortcuts && dockText?.includes('Same as last time')) return tap(toHint('suggest'));
    const question = await page.getAttribute('.table', 'data-question');
    for (const id of move.type === 'strategy' ? [move.strategy] : (move.cards ?? []))
      await tap(toCard(id, '[data-offered]'));
    if ((await page.getAttribute('.table', 'data-question')) !== question) return;
    return confirm('option' in move && move.option ? `option-${move.option}` : 'confirm');
  }

  // `harness.showScene` would wait for a frame, which the paused clock never provides.
  await page.evaluate((scene) => window.harness.showScene(scene), { seed, viewer: seat, hasShortcuts });
  for (const recorded of moves) {
    const index = ownMoves.indexOf(recorded);
    if (index < 0) {
      await harness.applyMove(recorded.side, recorded.move);
      continue;
    }
    const [next, afterNext] = ownMoves.slice(index + 1);
    await finishPlayback();
    await page.clock.runFor(AUTO_MOVE_MS);
    if ((await harness.getSentMoves()).length === index) await makeMove(recorded.move, next?.move);
    const sent = (await harness.getSentMoves())[index];
    if (!sent || !isSameMove(sent, recorded.move))
      throw new Error(
        `Move ${index} of ${seat}, seed ${seed}: expected ${JSON.stringify(recorded.move)}, sent ${JSON.stringify(sent)}`,
      );
    // The player queues a pass before a run of passes, and cancels it before any other move.
    if (next?.move.type !== 'pass') await tap(`${toHint('queue-pass')}[aria-pressed="true"]`);
    else if (!next.isForced && afterNext?.move.type === 'pass')
      await tap(`${toHint('queue-pass')}[aria-pressed="false"]`);
  }
  await finishPlayback();
  return tapCount;
}
