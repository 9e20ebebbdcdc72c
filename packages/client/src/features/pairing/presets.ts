/** The terms that quick pairing offers. There are few, because only equal terms are paired. */
import type { Settings } from '@evr/protocol';
import { usePreference } from '../../base/browser/preferences.ts';

type PresetTerms = Pick<Settings, 'clock' | 'targetVp'>;

export const PRESET_NAMES = ['gentle', 'classic', 'fast', 'daily'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const PRESETS = {
  gentle: { clock: 'steady', targetVp: 3 },
  classic: { clock: 'steady', targetVp: 7 },
  fast: { clock: 'quick', targetVp: 7 },
  daily: { clock: 'relaxed', targetVp: 3 },
} as const satisfies Record<PresetName, PresetTerms>;

export const findPreset = ({ clock, targetVp }: PresetTerms): PresetName | undefined =>
  PRESET_NAMES.find((name) => PRESETS[name].clock === clock && PRESETS[name].targetVp === targetVp);

/** The preset last selected on this device. */
export function usePreset(): [PresetName, (name: PresetName) => void] {
  const [stored, setStored] = usePreference<string>('pairingPreset', 'gentle');
  return [PRESET_NAMES.find((name) => name === stored) ?? 'gentle', setStored];
}
