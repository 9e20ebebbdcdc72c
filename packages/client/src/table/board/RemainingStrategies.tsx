import { formatList } from '@evr/i18n';
import { getStrategyHand, STRATEGIES, type Side, type View } from '@evr/game';
import { memo, type ReactElement } from 'react';
import { Emblem } from '../../base/art/Emblem.tsx';
import { getStrategyLabel, getStrategyName } from '../../base/cards/names.ts';
import { useT } from '../../base/i18n/useT.ts';

/** The strategies that `side` has not used yet. Its current pick is highlighted if the viewer knows it. */
export const RemainingStrategies = memo(function RemainingStrategies({
  view,
  side,
}: {
  view: View;
  side: Side;
}): ReactElement {
  const t = useT();
  const owner = view.sides[side];
  const remaining = getStrategyHand(owner);
  const strategies = formatList(
    t,
    remaining.map((id) => getStrategyName(t, id)),
  );
  return (
    <div className="table-strategies" role="img" aria-label={t('table.summary.hand', { strategies })}>
      {STRATEGIES.map((id) => (
        <span
          key={id}
          title={getStrategyName(t, id)}
          data-strategy={id}
          data-used={!remaining.includes(id) || undefined}
          data-picked={id === owner.strategy || undefined}
        >
          <Emblem id={id} />
          <span>{getStrategyLabel(t, id)}</span>
        </span>
      ))}
    </div>
  );
});
