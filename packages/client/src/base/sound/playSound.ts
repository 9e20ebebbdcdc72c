import { SOUNDS, type SoundName } from './sounds.ts';
import { isMuted } from './useMuted.ts';
import type { Sound, Voice } from './voices.ts';

export type { SoundName };

const VOLUME = 0.6;
const MIN_GAIN = 0.0001;
const ATTACK_SECONDS = 0.008;
const CONTEXT_CREATION_DELAY_MS = 100;

let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;

/**
 * Browsers allow audio only after user activation, and Safari requires the context to be resumed inside the event
 * handler.
 */
function resumeAudioContext(): void {
  const allowed = !('userActivation' in navigator) || navigator.userActivation.hasBeenActive;
  if (isMuted() || !allowed) return;
  context ??= new AudioContext();
  if (context.state !== 'running') context.resume().catch(() => undefined);
}

/** Creating an AudioContext is slow, so the first gesture defers it until after the next paint. */
function handleGesture(): void {
  if (context || !('userActivation' in navigator)) resumeAudioContext();
  else requestAnimationFrame(() => setTimeout(resumeAudioContext, CONTEXT_CREATION_DELAY_MS));
}

const hasAudio = typeof AudioContext !== 'undefined';
if (hasAudio)
  for (const gesture of ['click', 'keydown']) addEventListener(gesture, handleGesture, { capture: true });

function createNoiseBuffer(audio: AudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return buffer;
}

function playVoice(audio: AudioContext, { wave, pitch, start, length, gain }: Voice): void {
  const startTime = audio.currentTime + start;
  const endTime = startTime + length;
  const envelope = new GainNode(audio, { gain: MIN_GAIN });
  envelope.gain.setValueAtTime(MIN_GAIN, startTime);
  envelope.gain.linearRampToValueAtTime(gain * VOLUME, startTime + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(MIN_GAIN, endTime);

  const frequencyNode =
    wave === 'noise'
      ? new BiquadFilterNode(audio, { type: 'bandpass' })
      : new OscillatorNode(audio, { type: wave });
  frequencyNode.frequency.setValueAtTime(pitch[0], startTime);
  frequencyNode.frequency.exponentialRampToValueAtTime(pitch[1], endTime);
  frequencyNode.connect(envelope).connect(audio.destination);

  const source =
    frequencyNode instanceof OscillatorNode
      ? frequencyNode
      : new AudioBufferSourceNode(audio, { buffer: (noise ??= createNoiseBuffer(audio)), loop: true });
  if (source !== frequencyNode) source.connect(frequencyNode);
  source.start(startTime);
  source.stop(endTime);
}

/** Does nothing while muted, before the first gesture, or where there is no Web Audio. */
export function playSound(sound: SoundName | Sound): void {
  if (!hasAudio || isMuted()) return;
  if ('userActivation' in navigator) resumeAudioContext();
  // A suspended context would queue the sounds and play them all at once on resume.
  if (context?.state !== 'running') return;
  for (const voice of typeof sound === 'string' ? SOUNDS[sound] : sound) playVoice(context, voice);
}
