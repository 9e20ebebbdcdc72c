import type { SoundName } from './sounds.ts';

/** Like `playSound`, but loads the audio code on first use. If that fails, the sound is dropped. */
export const requestSound = (name: SoundName): void =>
  void import('./playSound.ts').then(({ playSound }) => playSound(name), console.warn);
