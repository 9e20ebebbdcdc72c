import type { ReactElement } from 'react';
import { Segmented } from '../../base/design/Segmented.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { canVibrate, useHaptics, playVibration } from '../../base/sound/haptics.ts';
import {
  SPEEDS,
  useAutoContinue,
  useForcedMoves,
  useQuickPlay,
  useSpeed,
  useTipsEnabled,
} from './settings.ts';

const SAMPLE_VIBRATION = [40];

export function PaceSettings(): ReactElement {
  const t = useT();
  const [speed, setSpeed] = useSpeed();
  const switches = [
    ['pace.forcedMoves', useForcedMoves()],
    ['pace.quickPlay', useQuickPlay()],
    ['pace.autoContinue', useAutoContinue()],
    ['pace.tips', useTipsEnabled()],
  ] as const;
  const [haptics, setHaptics] = useHaptics();
  const toggleHaptics = (): void => {
    setHaptics(!haptics);
    playVibration(SAMPLE_VIBRATION);
  };
  return (
    <div>
      {canVibrate() && (
        <label className="check">
          <input type="checkbox" checked={haptics} onChange={toggleHaptics} />
          {t('pace.haptics')}
        </label>
      )}
      {switches.map(([key, [isOn, setOn]]) => (
        <label key={key} className="check">
          <input type="checkbox" checked={isOn} onChange={() => setOn(!isOn)} />
          {t(key)}
        </label>
      ))}
      <Segmented
        label={t('pace.speed')}
        options={SPEEDS.map((value) => ({ value, label: t(`pace.speed.${value}`) }))}
        value={speed}
        onChange={setSpeed}
      />
    </div>
  );
}
