/**
 * A sound is a list of voices. Each is an oscillator or band-pass filtered noise, with an attack and decay envelope.
 */
export interface Voice {
  readonly wave: 'sine' | 'triangle' | 'sawtooth' | 'square' | 'noise';
  /** Hertz, at the start and at the end. */
  readonly pitch: readonly [number, number];
  /** Seconds. */
  readonly start: number;
  readonly length: number;
  readonly gain: number;
}

export const createSweep = (
  wave: Voice['wave'],
  from: number,
  to: number,
  length: number,
  gain: number,
  start = 0,
): Voice => ({
  wave,
  pitch: [from, to],
  start,
  length,
  gain,
});

/** Bell-like notes, in semitones from A4, `gap` seconds apart. */
export const createChime = (notes: readonly number[], gap: number, length: number, gain: number): Voice[] =>
  notes.flatMap((note, index) => {
    const pitch = 440 * 2 ** (note / 12);
    return [
      createSweep('triangle', pitch, pitch, length, gain, index * gap),
      createSweep('sine', pitch * 2, pitch * 2, length / 2, gain / 3, index * gap),
    ];
  });

export type Sound = readonly Voice[];

export const delaySound = (seconds: number, sound: Sound): Voice[] =>
  sound.map((voice) => ({ ...voice, start: voice.start + seconds }));

/** Repeats `sound` `count` times, `gap` seconds apart. */
export const repeatSound = (count: number, gap: number, ...sound: Sound): Voice[] =>
  Array.from({ length: count }, (_, index) => delaySound(index * gap, sound)).flat();

/** Horn-like notes, in semitones from A4, `gap` seconds apart. With no gap they are a chord. */
export const createBrass = (notes: readonly number[], gap: number, length: number, gain: number): Voice[] =>
  createChime(notes, gap, length, gain).map((voice) =>
    voice.wave === 'triangle' ? { ...voice, wave: 'sawtooth' } : voice,
  );
