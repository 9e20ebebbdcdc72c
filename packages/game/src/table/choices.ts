/** Decisions as data: the prompts that a power, strategy or event presents to its player. */
import { assertDefined } from '../lists.ts';
import type { GameState, PublicTable } from '../state.ts';
import type { Answer, Choice, Side, Zone } from '../types.ts';
import { emitSecretEvent, type Step } from './step.ts';

/** The choosing side, the card or event that prompts, and the deck selected by an earlier answer. */
export type ChoiceContext = Pick<Choice, 'source' | 'side' | 'deck'>;

export interface Prompt {
  readonly zone: Zone;
  readonly ordered?: boolean;
  /**
   * The number of answers must depend only on public information, because a single answer is applied without a
   * prompt, which every viewer can observe.
   */
  getAnswers(state: GameState, context: ChoiceContext): Answer[];
  getShownCards?(state: GameState, context: ChoiceContext): readonly string[];
  resolve(step: Step, context: ChoiceContext, answer: Answer): void;
}

/** The effect of a card, strategy or event. */
export interface Effect {
  /** Depends only on public information, so that the client can warn before a use (C7). */
  hasTarget?(table: PublicTable, side: Side): boolean;
  start(step: Step, context: ChoiceContext): void;
  readonly prompts?: Readonly<Record<string, Prompt>>;
}

export const SKIP: Answer = { option: 'skip' };

export const createCardAnswers = (ids: readonly string[]): Answer[] => ids.map((id) => ({ cards: [id] }));

export const getChosenCard = (answer: Answer): string => assertDefined(answer.cards?.[0], 'a chosen card');

export function buildChoice(state: GameState, context: ChoiceContext, name: string, prompt: Prompt): Choice {
  return {
    source: context.source,
    side: context.side,
    prompt: name,
    zone: prompt.zone,
    answers: prompt.getAnswers(state, context),
    ...(prompt.getShownCards && { shown: prompt.getShownCards(state, context) }),
    ...(context.deck && { deck: context.deck }),
    ...(prompt.ordered && { ordered: true }),
  };
}

const CHOOSE = { kind: 'choose' } as const;

/** Presents the prompt `name`. With no answer it is skipped, and a single answer is applied immediately. */
export function askChoice<Name extends string>(
  step: Step,
  context: ChoiceContext,
  prompts: Readonly<Record<Name, Prompt>>,
  name: Name,
): void {
  const choice = buildChoice(step.state, context, name, prompts[name]);
  const [first, second] = choice.answers;
  if (!first) return;
  if (!second) return prompts[name].resolve(step, context, first);
  const { source, side } = context;
  step.state.choice = choice;
  step.state.sides[side].asked = CHOOSE;
  emitSecretEvent(step, side, { type: 'choiceAsked', choice: { source, side } }, { choice });
}

/** Creates an effect that consists of one prompt. */
export function createPromptEffect<Name extends string>(
  name: Name,
  prompt: Prompt,
  hasTarget?: Effect['hasTarget'],
): Effect {
  const prompts = { [name]: prompt } as Record<Name, Prompt>;
  return { hasTarget, prompts, start: (step, context) => askChoice(step, context, prompts, name) };
}
