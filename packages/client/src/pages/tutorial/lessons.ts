/** The tutorial script. Each lesson's text is the message `tutorial.<id>`. */
import type { CardId, Move, Side, Strategy } from '@evr/game';
import { LEARNER, TUTOR } from './initial-state.ts';

export interface Lesson {
  readonly id: string;
  /** The `data-hint` values of the table regions that the text refers to. */
  readonly about?: readonly string[];
  /** The learner's move. */
  readonly move: Move;
  /** The moves by `TUTOR` that follow `move`. */
  readonly replies?: readonly Move[];
  /** Whether the message `tutorial.<id>.after` is shown after the move. */
  readonly remark?: boolean;
}

const PLAY: Move = { type: 'play' };
const PASS: Move = { type: 'pass' };
const DECLINE: Move = { type: 'choose', option: 'skip' };
const pickStrategy = (side: Side, strategy: Strategy): Move => ({ type: 'strategy', side, strategy });
const activatePower = (card: CardId): Move => ({ type: 'use', card });
const chooseCard = (card: CardId): Move => ({ type: 'choose', cards: [card] });

const MILITARY = 'rebels-military-4';

export const LESSONS: readonly Lesson[] = [
  // Round 1: playing, passing and going over.
  { id: 'goal', about: ['gauge'], move: PLAY, replies: [PLAY] },
  { id: 'total', about: ['gauge'], move: PLAY, replies: [PLAY] },
  { id: 'risk', about: ['odds'], move: PASS, replies: [PLAY] },
  {
    id: 'theyAreOver',
    about: ['gauge'],
    move: PASS,
    replies: [PASS, pickStrategy(TUTOR, 'support')],
    remark: true,
  },

  // Round 2: a strategy, powers and influence.
  { id: 'strategy', move: pickStrategy(LEARNER, 'assault'), replies: [PLAY] },
  { id: 'newEvent', about: ['event'], move: PLAY, replies: [PLAY] },
  { id: 'behind', move: PLAY, replies: [PLAY] },
  { id: 'gamble', about: ['gauge'], move: PLAY, replies: [PASS] },
  { id: 'youAreOver', about: ['gauge'], move: activatePower('yoda'), replies: [PASS] },
  { id: 'power', move: activatePower(MILITARY) },
  { id: 'target', move: chooseCard('empire-force-5'), replies: [PLAY] },
  { id: 'influence', about: ['my-influence'], move: { type: 'ready', card: MILITARY }, replies: [PASS] },
  { id: 'again', move: activatePower(MILITARY) },
  { id: 'secondTarget', move: chooseCard('empire-diplomacy-5'), replies: [PLAY] },
  {
    id: 'ahead',
    about: ['gauge'],
    move: PASS,
    replies: [PASS, DECLINE, pickStrategy(TUTOR, 'assault')],
    remark: true,
  },

  // Round 3: Deception.
  { id: 'deception', move: pickStrategy(LEARNER, 'deception'), replies: [PLAY] },
  { id: 'stayLow', move: PLAY, replies: [PLAY] },
  { id: 'bluff', about: ['gauge'], move: PASS, replies: [PASS], remark: true },
];
