import {
  ASSAULT_BONUS,
  CHARACTER_EXHAUSTED,
  CHARACTER_READY,
  CHARACTERS,
  CHARACTERS_PICKED,
  DEFAULT_OPTIONS,
  EVENT_IDS,
  INFLUENCE_SUPPLY,
  REGULARS,
  STARTING_INFLUENCE,
  STRATEGIES,
  TURN_LIMIT,
  getCardValue,
} from '@evr/game';

const values = REGULARS.rebels.map((id) => getCardValue(id));

/** Message arguments for the rules texts, all derived from the game package. */
export const RULE_CONSTANTS = {
  target: DEFAULT_OPTIONS.targetVp,
  characters: CHARACTERS.rebels.length,
  picked: CHARACTERS_PICKED,
  regulars: REGULARS.rebels.length,
  lowest: Math.min(...values),
  highest: Math.max(...values),
  ready: CHARACTER_READY,
  exhausted: CHARACTER_EXHAUSTED,
  influence: STARTING_INFLUENCE,
  supply: INFLUENCE_SUPPLY,
  strategies: STRATEGIES.length,
  bonus: ASSAULT_BONUS,
  events: EVENT_IDS.length,
  turns: TURN_LIMIT,
};
