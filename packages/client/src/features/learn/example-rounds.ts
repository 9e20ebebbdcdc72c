import {
  mapSides,
  judgeRound,
  getCardValue,
  type BySide,
  type CardId,
  type Strategy,
  type Verdict,
} from '@evr/game';

export const OBJECTIVE = 11;

/** All examples use the same cards, so that only the strategies affect the result. */
export const CARDS_IN_PLAY: BySide<readonly CardId[]> = {
  empire: ['vader', 'empire-recon-4'],
  rebels: ['rebels-force-3', 'rebels-military-5'],
};

export const EXAMPLES: Readonly<Record<string, BySide<Strategy>>> = {
  higher: { empire: 'support', rebels: 'bureaucracy' },
  over: { empire: 'assault', rebels: 'bureaucracy' },
  tie: { empire: 'support', rebels: 'assault' },
  deception: { empire: 'support', rebels: 'deception' },
};

const totals = mapSides((side) => CARDS_IN_PLAY[side].reduce((total, id) => total + getCardValue(id), 0));

/** Decides an example with the game's own rules. The Rebels hold the balance token. */
export const scoreExample = (strategies: BySide<Strategy>): Verdict =>
  judgeRound(totals, strategies, OBJECTIVE, 'rebels');
