import { ASSAULT_BONUS, getOpponent, type Side, type Strategy, type View } from '@evr/game';
import { memo, type CSSProperties, type ReactElement } from 'react';
import { CardBack } from '../../base/cards/CardBack.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { CardFace } from '../inspect/CardFace.tsx';
import { useZoom } from '../inspect/zoom.ts';
import type { Showdown } from '../playback/queue.ts';
import { useTempo } from '../playback/settings.ts';
import { getSideWords } from '../text/sides.ts';
import { Scoreboard } from './Scoreboard.tsx';
import { getStanding } from './standing.ts';
import { DeceptionOverlay } from './DeceptionOverlay.tsx';
import './reveal.css';

/** Face down while `strategy` is null. */
const FlipCard = memo(function FlipCard(props: { side: Side; strategy: Strategy | null }): ReactElement {
  const { side, strategy } = props;
  const face = strategy && ({ kind: 'strategy', id: strategy, side } as const);
  return (
    <div className="table-reveal" data-up={face ? true : undefined} {...useZoom(face)}>
      <CardBack side={side} kind="strategy" />
      {face && <CardFace {...face} />}
    </div>
  );
});

interface RevealProps {
  view: View;
  bottom: Side;
  showdown: Showdown;
}

/**
 * The Dominance overlay. It reveals both strategies in the centre, then moves them beside their rows while the totals
 * are compared. The rows stay mounted underneath, so no card is re-rendered.
 */
export function Reveal({ view, bottom, showdown }: RevealProps): ReactElement {
  const t = useT();
  const { stage, decision, shown } = showdown;
  const top = getOpponent(bottom);
  const renderHalf = (side: Side): ReactElement => {
    const strategy = shown.includes(side) ? view.sides[side].strategy : null;
    return (
      <div
        className="table-showdown__half"
        data-place={side === top ? 'top' : 'bottom'}
        data-side={side}
        data-standing={getStanding(showdown, side)}
      >
        <div className="table-showdown__stand" data-acting={strategy === stage || undefined}>
          <FlipCard side={side} strategy={strategy} />
          {stage === 'reveal' && <bdi>{getSideWords(t, side).side}</bdi>}
          {stage === 'assault' && strategy === 'assault' && <b>+{ASSAULT_BONUS}</b>}
        </div>
      </div>
    );
  };
  return (
    <div className="table-showdown" data-stage={stage} style={{ '--tempo': useTempo() } as CSSProperties}>
      <div className="table-showdown__veil" data-side={top} />
      {renderHalf(top)}
      {decision && <Scoreboard sides={[top, bottom]} showdown={showdown} decision={decision} />}
      {renderHalf(bottom)}
      {decision && stage === 'deception' && <DeceptionOverlay decision={decision} />}
    </div>
  );
}
