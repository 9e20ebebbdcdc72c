import { CLOCKS, STALL_LIMIT_MS, TIME_CONTROLS, type ClockKind, type Settings } from '@evr/protocol';
import type { ReactElement } from 'react';
import { Segmented } from '../../base/design/Segmented.tsx';
import { useT } from '../../base/i18n/useT.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

interface ClockPickerProps {
  value: ClockKind;
  /** A public match has a stall limit even with no clock, which changes the hint. */
  visibility: Settings['visibility'];
  onChange: (clock: ClockKind) => void;
}

export function ClockPicker({ value, visibility, onChange }: ClockPickerProps): ReactElement {
  const t = useT();
  const { pace, initialMs, incrementMs } = TIME_CONTROLS[value];
  const hint =
    pace === 'untimed' && visibility === 'public'
      ? t('create.clockHint.stallLimit', { minutes: STALL_LIMIT_MS / MINUTE_MS })
      : t(`create.clockHint.${pace}`, {
          minutes: initialMs / MINUTE_MS,
          seconds: incrementMs / 1000,
          days: initialMs / DAY_MS,
        });
  return (
    <Segmented
      label={t('create.clock')}
      options={CLOCKS.map((clock) => ({ value: clock, label: t(`create.clock.${clock}`) }))}
      value={value}
      hint={hint}
      onChange={onChange}
    />
  );
}
