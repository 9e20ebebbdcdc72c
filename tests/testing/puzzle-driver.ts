import { generateSolution, replayToStart } from '@evr/bots/puzzles';
import type { Move } from '@evr/game';
import type { Page } from 'playwright-core';
import { PACKS_DIRECTORY, readPuzzles } from '../../tools/puzzles/collection.ts';

export const PUZZLES = readPuzzles(PACKS_DIRECTORY);

export const getSolution = (id: number) => [...generateSolution(replayToStart(PUZZLES[id - 1]))];

const toHintSelector = (name: string) => `[data-hint="${name}"]:not([aria-disabled="true"])`;
const toCardSelector = (id: string) => `.table [data-card="${id}"]`;

/** Makes `move` with the Enter key, once the table prompts for a move. */
export async function makeMove(page: Page, move: Move) {
  const pressEnter = (selector: string) => page.locator(selector).last().press('Enter');
  const question = await page.locator('.table[data-question]').getAttribute('data-question');
  const answered = page.locator(`.table:not([data-question="${question}"])`);
  if ('card' in move) await pressEnter(toCardSelector(move.card));
  if (move.type === 'strategy') await pressEnter(toCardSelector(move.strategy));
  if (move.type === 'choose') for (const id of move.cards ?? []) await pressEnter(toCardSelector(id));
  if (move.type !== 'choose' && move.type !== 'strategy') await pressEnter(toHintSelector(move.type));
  // A single card is submitted immediately. Other selections, and a pass with a warning, need confirmation.
  const last = toHintSelector(move.type === 'choose' && move.option ? `option-${move.option}` : 'confirm');
  await answered.or(page.locator(last)).first().waitFor();
  if (!(await answered.isVisible())) await pressEnter(last);
  await answered.waitFor();
}

/** Plays the puzzle's solution and returns the explanation dialog. */
export async function solvePuzzle(page: Page, id: number) {
  for (const { chosen, moves } of getSolution(id))
    if (moves.some(({ upperBound }) => upperBound > 0)) await makeMove(page, chosen.move);
  await page.locator('.puzzle[data-status=solved]').waitFor();
  const dialog = page.getByRole('dialog', { name: /^(Solved|Löst)!$/ });
  const continueButton = page.locator(`${toHintSelector('skip')}, ${toHintSelector('continue')}`);
  for (;;) {
    await dialog.or(continueButton).first().waitFor();
    if (await dialog.isVisible()) return dialog;
    await page.evaluate(() =>
      document.querySelector<HTMLElement>('[data-hint=skip], [data-hint=continue]')?.click(),
    );
  }
}
