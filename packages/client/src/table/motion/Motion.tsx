import { getPowerId, type View } from '@evr/game';
import { memo, useEffect, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { CardBack } from '../../base/cards/CardBack.tsx';
import { CardFace } from '../inspect/CardFace.tsx';
import { getSidesAtMatchPoint } from '../playback/match-point.ts';
import type { Cue, Playback } from '../playback/queue.ts';
import { readTempo } from '../playback/settings.ts';
import { animateArrival, animateExit, measureAnchors, type Box, type ExitStyle } from './animations.ts';
import { planAnimations, getFeaturedCharacter, type Flight } from './cues.ts';
import { EFFECTS, DEFAULT_EFFECT } from './effects.ts';
import { Flash } from './Flash.tsx';
import { Strike } from './Strike.tsx';
import './motion.css';

/** A copy of a removed card, animated from its previous position to a pile. */
function FlyingCard({
  flight,
  from,
  to,
  exit,
}: {
  flight: Flight;
  from: Box;
  to: Box;
  exit: ExitStyle;
}): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (ref.current) animateExit(ref.current, from, to, exit);
  }, [from, to, exit]);
  return (
    <div ref={ref} className="table-ghost" style={{ left: from.x, top: from.y, width: from.width }}>
      {flight.card ? (
        <CardFace kind="card" id={flight.card} exhausted={from.turned} />
      ) : (
        <CardBack side={flight.side} />
      )}
    </div>
  );
}

/** Exceeds the duration of every animation at normal speed. */
const CLEANUP_DELAY_MS = 1800;

/** An overlay that plays each playback step's animations. It does not affect the table's state. */
export const Motion = memo(function Motion({ playback }: { playback: Playback }): ReactElement {
  const layer = useRef<HTMLDivElement>(null);
  const last = useRef<{ cue: Cue | null; view: View; boxes: Map<string, Box> }>({
    cue: playback.cue,
    view: playback.shown,
    boxes: new Map(),
  });
  const nextKey = useRef(0);
  const [moving, setMoving] = useState<readonly ReactElement[]>([]);
  const [flash, setFlash] = useState<ReactElement | null>(null);

  useLayoutEffect(() => {
    const { cue, shown, showdown } = playback;
    const table = layer.current?.closest<HTMLElement>('.table');
    if (!table || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    // No card moves during Dominance before the `award` stage.
    if (showdown && showdown.stage !== 'award') return;
    const before = last.current;
    const boxes = measureAnchors(table);
    last.current = { cue, view: shown, boxes };
    if (!cue || cue === before.cue) return;

    const character = getFeaturedCharacter(playback);
    const matchPoint = cue.event.type === 'roundStarted' && getSidesAtMatchPoint(shown).length > 0;
    if (character || matchPoint) setFlash(<Flash key={nextKey.current++} character={character} />);

    const getBox = (anchor?: string | null): Box | undefined =>
      anchor ? (boxes.get(anchor) ?? before.boxes.get(anchor)) : undefined;
    const { arrival, flights = [], target } = planAnimations(cue, before.view);
    const arriving = arrival && table.querySelector<HTMLElement>(`[data-anchor="${arrival.anchor}"]`);
    const [origin, landing] = [getBox(arrival?.from), getBox(arrival?.anchor)];
    const back = arrival?.backFrom
      ? table.querySelector(`[data-anchor="${arrival.backFrom}"] .card--back`)
      : null;
    if (arriving && origin && landing) animateArrival(arriving, origin, landing, back);

    const effect = cue.actor && (EFFECTS[getPowerId(cue.actor)] ?? DEFAULT_EFFECT);
    const exit = !effect ? 'free' : effect.grips ? 'gripped' : 'struck';
    const added = flights.flatMap((flight) => {
      const [from, to] = [getBox(flight.from), getBox(flight.to)];
      return from && to ? [<FlyingCard key={nextKey.current++} {...{ flight, from, to, exit }} />] : [];
    });
    // The acting card may have been removed by its own power, so its box can be missing.
    const targetBox = getBox(target);
    if (effect && targetBox)
      added.push(
        <Strike
          key={nextKey.current++}
          effect={effect}
          from={getBox(cue.actor) ?? targetBox}
          to={targetBox}
        />,
      );
    if (added.length > 0) setMoving((others) => [...others, ...added]);
  }, [playback]);

  useEffect(() => {
    if (moving.length === 0 && !flash) return;
    const timer = setTimeout(() => {
      setMoving([]);
      setFlash(null);
    }, CLEANUP_DELAY_MS * readTempo());
    return () => clearTimeout(timer);
  }, [moving, flash]);

  return (
    <>
      <div ref={layer} className="table-motion" aria-hidden="true">
        {moving}
      </div>
      {flash}
    </>
  );
});
