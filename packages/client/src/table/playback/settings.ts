/** Playback preferences, stored on the device. */
import { readPreference, usePreference } from '../../base/browser/preferences.ts';

/** The factor by which each speed multiplies delays and animation durations. */
const TEMPOS = { slow: 1.5, normal: 1, fast: 0.5 };

export type Speed = keyof typeof TEMPOS;

export const SPEEDS = Object.keys(TEMPOS) as Speed[];

const parseSpeed = (stored: string): Speed => SPEEDS.find((speed) => speed === stored) ?? 'normal';

export function useSpeed(): [speed: Speed, setSpeed: (speed: Speed) => void] {
  const [stored, setSpeed] = usePreference<string>('speed', 'normal');
  return [parseSpeed(stored), setSpeed];
}

export const useTempo = (): number => TEMPOS[useSpeed()[0]];

export const readTempo = (): number => TEMPOS[parseSpeed(readPreference<string>('speed', 'normal'))];

export const useAutoContinue = (): [on: boolean, setOn: (on: boolean) => void] =>
  usePreference<boolean>('autoContinue', false);

export const useForcedMoves = (): [on: boolean, setOn: (on: boolean) => void] =>
  usePreference<boolean>('forcedMoves', false);

export const useQuickPlay = (): [on: boolean, setOn: (on: boolean) => void] =>
  usePreference<boolean>('quickPlay', false);

export const useTipsEnabled = (): [on: boolean, setOn: (on: boolean) => void] =>
  usePreference<boolean>('tips', true);
