import type { Side, Strategy } from '@evr/game';
import { memo, type ReactElement } from 'react';
import { Emblem } from '../art/Emblem.tsx';
import { useT } from '../i18n/useT.ts';
import { CardTexts } from './CardLayout.tsx';
import { Frame } from './Frame.tsx';
import { getStrategyLabel, getStrategyName, getStrategySummary, getStrategyText } from './names.ts';
import { RadarPattern } from './RadarPattern.tsx';

export const StrategyCard = memo(function StrategyCard(props: {
  side: Side;
  strategy: Strategy;
}): ReactElement {
  const { side, strategy } = props;
  const t = useT();
  return (
    <span className="card card--strategy" data-side={side} data-strategy={strategy}>
      <span className="card__face">
        <span className="card__art">
          <RadarPattern side={side} />
          <Emblem id={strategy} className="card__emblem card__emblem--shadow" />
          <Emblem id={strategy} className="card__emblem" />
        </span>
        <CardTexts
          label={getStrategyLabel(t, strategy)}
          name={getStrategyName(t, strategy)}
          short={getStrategySummary(t, strategy)}
          text={getStrategyText(t, strategy)}
        />
        <Frame side={side} />
      </span>
    </span>
  );
});
