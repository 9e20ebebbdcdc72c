import { useEffect, useEffectEvent } from 'react';
import { playVibration } from '../../base/sound/haptics.ts';
import { playSound } from '../../base/sound/playSound.ts';
import type { Playback } from '../playback/queue.ts';
import { getFeedback, OWN_TURN_FEEDBACK, type Feedback } from './feedback.ts';

/**
 * Building the audio graph is slow, so it is deferred until after the paint. A timer is used because it also fires in
 * a hidden tab.
 */
const SOUND_DELAY_MS = 30;

interface SoundsProps {
  playback: Playback;
  myTurn: boolean;
  /** Vibration is enabled only for a seated player. */
  playing: boolean;
}

/** Plays the sound and vibration of each playback step and of the start of the player's turn. Renders nothing. */
export function Sounds({ playback, myTurn, playing }: SoundsProps): null {
  const playFeedback = useEffectEvent(({ sound, buzz }: Feedback = getFeedback(playback)) => {
    if (buzz && playing) playVibration(buzz);
    if (sound) setTimeout(() => playSound(sound), SOUND_DELAY_MS);
  });
  useEffect(() => playFeedback(), [playback.cue]);
  useEffect(() => {
    if (myTurn) playFeedback(OWN_TURN_FEEDBACK);
  }, [myTurn]);
  return null;
}
