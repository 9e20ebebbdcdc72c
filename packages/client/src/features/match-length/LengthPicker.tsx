import { TARGET_VPS, type TargetVp } from '@evr/game';
import type { ReactElement } from 'react';
import { Segmented } from '../../base/design/Segmented.tsx';
import { useT } from '../../base/i18n/useT.ts';
import type { LengthTerms } from './estimate.ts';
import { useLengthHint } from './useLengthHint.ts';

interface LengthPickerProps {
  terms: LengthTerms;
  onChange: (targetVp: TargetVp) => void;
}

/** Selects the victory points to win, and shows how long a match or series on `terms` usually takes. */
export function LengthPicker({ terms, onChange }: LengthPickerProps): ReactElement {
  const t = useT();
  return (
    <Segmented
      label={t('create.targetVp')}
      options={TARGET_VPS.map((value) => ({ value, label: t(`create.targetVp.${value}`) }))}
      value={terms.targetVp}
      hint={useLengthHint(terms)}
      onChange={onChange}
    />
  );
}
