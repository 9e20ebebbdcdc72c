import { createScalarKernel, HARD_INFERENCE, loadModel, syncTracker, type Model } from '@evr/bots/master';
import { SIDES, type Side } from '@evr/game';
import { useEffect, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { Dialog } from '../../base/design/Dialog.tsx';
import { Segmented } from '../../base/design/Segmented.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { LevelPicker, useBotLevel } from '../../features/lobby/index.ts';
import { createMatch, getDeviceMatchPath } from '../../features/device-matches/index.ts';
import type { ViewedReplay } from '../../features/replay-file/index.ts';
import { resamplePosition } from './position/resample-position.ts';

interface PlayOnDialogProps {
  replay: ViewedReplay;
  position: number;
  defaultSide: Side;
  onClose: () => void;
}

export default function PlayOnDialog({
  replay,
  position,
  defaultSide,
  onClose,
}: PlayOnDialogProps): ReactElement {
  const t = useT();
  const [, navigate] = useLocation();
  const [side, setSide] = useState(defaultSide);
  const [level] = useBotLevel();
  const [model, setModel] = useState<Model>();
  useEffect(() => {
    // The page's content policy forbids WebAssembly. Without the model, the hidden strategy is sampled uniformly.
    loadModel(createScalarKernel).then(setModel, () => undefined);
  }, []);

  function handleStart(): void {
    const id = createMatch(
      { level, side, options: replay.options },
      resamplePosition(
        replay,
        position,
        side,
        model && ((information) => syncTracker(model, information, HARD_INFERENCE)),
      ),
    );
    navigate(getDeviceMatchPath(id));
  }

  return (
    <Dialog title={t('replay.playOn')} onClose={onClose}>
      <p className="hint">{t('replay.playOn.text')}</p>
      <Segmented
        label={t('replay.playOn.side')}
        options={SIDES.map((value) => ({ value, label: t(`side.${value}`) }))}
        value={side}
        onChange={setSide}
      />
      <LevelPicker />
      <button className="button button--primary" onClick={handleStart}>
        {t('replay.playOn.start')}
      </button>
    </Dialog>
  );
}
