/** The campaign's opponents. Each is a level with its own noise and habit. */
import * as habits from './habits.ts';
import type { Style } from './styles.ts';
import type { Level } from './types.ts';

export interface AgentSettings {
  readonly level: Level;
  /** The probability that a decision is made by the next lower level. */
  readonly lapseProbability?: number;
  readonly habit?: habits.Habit;
}

export const CAMPAIGN_AGENTS: Readonly<Record<Style, AgentSettings>> = {
  reckless: { level: 'easy', habit: habits.reckless },
  timid: { level: 'easy', habit: habits.timid },
  drilled: { level: 'easy', habit: habits.drilled },
  attacker: { level: 'medium', lapseProbability: 0.74, habit: habits.attacker },
  hoarder: { level: 'medium', lapseProbability: 0.33, habit: habits.hoarder },
  bluffer: { level: 'hard', habit: habits.bluffer },
  scout: { level: 'hard', lapseProbability: 0.72, habit: habits.scout },
  spender: { level: 'hard', lapseProbability: 0.1, habit: habits.spender },
  jammer: { level: 'hard', lapseProbability: 0.3, habit: habits.jammer },
  spy: { level: 'hard', lapseProbability: 0.13, habit: habits.spy },
  reader: { level: 'hard' },
  master: { level: 'master' },
};

export const getBaseLevel = (style: Style): Level => CAMPAIGN_AGENTS[style].level;

/** A level, or a campaign opponent if `style` is set. */
export interface AgentId {
  readonly level: Level;
  readonly style?: Style;
}

export const getAgentSettings = ({ level, style }: AgentId): AgentSettings =>
  style ? CAMPAIGN_AGENTS[style] : { level };

/** Whether `chooseMove` needs the weights for this agent. */
export const needsModel = (agent: AgentId): boolean =>
  ['hard', 'master'].includes(getAgentSettings(agent).level);
