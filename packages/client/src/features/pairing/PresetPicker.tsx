import type { ReactElement } from 'react';
import { Segmented } from '../../base/design/Segmented.tsx';
import { useLanguage, useT } from '../../base/i18n/useT.ts';
import { estimateMatchMs, formatEstimate } from '../match-length/index.ts';
import { PRESET_NAMES, PRESETS, type PresetName } from './presets.ts';

interface PresetPickerProps {
  value: PresetName;
  onChange: (name: PresetName) => void;
}

export function PresetPicker({ value, onChange }: PresetPickerProps): ReactElement {
  const t = useT();
  const language = useLanguage();
  const options = PRESET_NAMES.map((name) => {
    const duration = formatEstimate(language, estimateMatchMs(PRESETS[name]), 'short').replace(' ', '\u00a0');
    const label = (
      <>
        {t(`pairing.preset.${name}`)}{' '}
        <small>{t('pairing.preset.terms', { points: PRESETS[name].targetVp, duration })}</small>
      </>
    );
    return { value: name, label };
  });
  return (
    <Segmented label={t('pairing.preset')} hideLabel options={options} value={value} onChange={onChange} />
  );
}
