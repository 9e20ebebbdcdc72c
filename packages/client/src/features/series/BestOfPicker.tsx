import { BEST_OF, type BestOf } from '@evr/protocol';
import type { ReactElement } from 'react';
import { Segmented } from '../../base/design/Segmented.tsx';
import { useT } from '../../base/i18n/useT.ts';

export function BestOfPicker({
  value,
  onChange,
}: {
  value: BestOf;
  onChange: (bestOf: BestOf) => void;
}): ReactElement {
  const t = useT();
  return (
    <Segmented
      label={t('series.length')}
      options={BEST_OF.map((bestOf) => ({ value: bestOf, label: t('series.bestOf', { bestOf }) }))}
      value={value}
      onChange={onChange}
    />
  );
}
