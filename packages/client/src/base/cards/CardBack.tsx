import type { Side } from '@evr/game';
import { memo, type ReactElement } from 'react';
import { SideMark } from '../art/SideMark.tsx';
import { Frame } from './Frame.tsx';
import { RadarPattern } from './RadarPattern.tsx';
import './card.css';

interface CardBackProps {
  side: Side;
  kind?: 'resource' | 'strategy';
}

export const CardBack = memo(function CardBack({ side, kind = 'resource' }: CardBackProps): ReactElement {
  return (
    <span className={`card card--back card--${kind}-back`} data-side={side}>
      <span className="card__face">
        <span className="card__art">
          <RadarPattern side={side} />
          <SideMark side={side} className="card__emblem" />
        </span>
        <Frame side={side} />
      </span>
    </span>
  );
});
