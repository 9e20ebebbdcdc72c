/** The sound and vibration of a playback step. */
import { getPowerId, type GameEvent, type Side } from '@evr/game';
import { FANFARES } from '../../base/sound/fanfares.ts';
import type { VibrationPattern } from '../../base/sound/haptics.ts';
import { POWER_SOUNDS } from '../../base/sound/power-sounds.ts';
import type { SoundName } from '../../base/sound/sounds.ts';
import type { Sound } from '../../base/sound/voices.ts';
import { getSidesAtMatchPoint } from '../playback/match-point.ts';
import type { Playback } from '../playback/queue.ts';
import { getFeaturedCharacter } from './cues.ts';

export interface Feedback {
  readonly sound?: SoundName | Sound;
  readonly buzz?: VibrationPattern;
}

export const OWN_TURN_FEEDBACK: Feedback = { sound: 'turn', buzz: [15] };

const SOUND_BY_EVENT: Partial<Record<GameEvent['type'], SoundName | Sound>> = {
  played: 'play',
  exhausted: 'discard',
  discarded: 'discard',
  retired: 'discard',
  tableCleared: 'discard',
  readied: 'ready',
  passed: 'pass',
  dominanceStarted: FANFARES.dominance,
  strategyShown: 'reveal',
};

const FEEDBACK_BY_STAGE = {
  assault: { sound: FANFARES.assault, buzz: [40] },
  compare: { sound: 'tick' },
  deception: { sound: FANFARES.deception, buzz: [25, 60, 25, 200, 160] },
} satisfies Record<string, Feedback>;

export function getFeedback(playback: Playback): Feedback {
  const { cue, shown, feed } = playback;
  if (!cue) return {};
  const { event, stage, actor } = cue;
  const isSpectator = feed.viewer === 'spectator' || feed.viewer === 'open';
  const isFavorable = (winner: Side | null): boolean =>
    winner !== null && (isSpectator || winner === feed.viewer);

  if (stage === 'award')
    return isFavorable(event.result.winner)
      ? { sound: 'win', buzz: [30, 50, 70] }
      : { sound: 'lose', buzz: [120] };
  if (stage) return FEEDBACK_BY_STAGE[stage];
  if (event.type === 'ended') {
    if (!event.result.winner) return { sound: 'pass' };
    return isFavorable(event.result.winner)
      ? { sound: FANFARES.victory, buzz: [40, 100, 40, 100, 40, 280, 250] }
      : { sound: FANFARES.defeat, buzz: [350] };
  }
  if (event.type === 'roundStarted' && getSidesAtMatchPoint(shown).length > 0)
    return { sound: FANFARES.matchPoint, buzz: [40, 130, 40] };
  if (event.type === 'used') {
    const sound = playback.queue[0]?.event.type === 'fizzled' ? 'use' : POWER_SOUNDS[getPowerId(event.card)];
    return { sound: sound ?? 'use', buzz: getFeaturedCharacter(playback) ? [20, 40, 45] : undefined };
  }
  const isOwnEvent = 'side' in event && event.side === feed.viewer;
  if (event.type === 'played' && shown.sides[event.side].total > (shown.event?.objective ?? 0))
    return { sound: 'over', buzz: isOwnEvent ? [60, 40, 60] : undefined };
  const struck = isOwnEvent && actor && ['discarded', 'retired', 'exhausted'].includes(event.type);
  return { sound: SOUND_BY_EVENT[event.type], buzz: struck ? [50] : undefined };
}
