import type { Viewer } from '@evr/game';
import type { ReactElement } from 'react';
import { Segmented } from '../../base/design/Segmented.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { VIEWERS } from './query-string.ts';

interface ViewerPickerProps {
  viewer: Viewer;
  onChange: (viewer: Viewer) => void;
  compact?: boolean;
}

export function ViewerPicker({ viewer, onChange, compact }: ViewerPickerProps): ReactElement {
  const t = useT();
  return (
    <div className="replay-viewers">
      <Segmented
        label={t('replay.viewer')}
        options={VIEWERS.map((value) => ({ value, label: t(`replay.viewer.${value}`) }))}
        value={viewer}
        onChange={onChange}
        hint={compact ? undefined : t(`replay.viewer.${viewer}.hint`)}
        hideLabel={compact}
      />
    </div>
  );
}
