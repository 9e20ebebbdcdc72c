import { getCard } from '@evr/game';
import { useLayoutEffect, useRef, useState, type CSSProperties, type ReactElement } from 'react';
import { getSideName } from '../../base/cards/names.ts';
import { useT } from '../../base/i18n/useT.ts';
import { CardButton } from './CardButton.tsx';
import { getFaceName } from '../text/face.ts';
import { GAP, layOutTray } from './tray-layout.ts';
import { isOffered, type CardPick } from './pick.ts';
import type { Controls } from './useControls.ts';

interface TrayProps {
  pick: CardPick;
  controls: Controls;
  prompt: string;
  /** Shown under the prompt, in place of the covered gauge. */
  totals: string | null;
  /** If true, the tray covers only the player's own row, so the gauge stays visible, and the dock shows the prompt. */
  small: boolean;
}

/** An overlay with the selectable cards that are not in play. */
export function Tray({ pick, controls, prompt, totals, small }: TrayProps): ReactElement {
  const t = useT();
  const ref = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState({ width: 0, height: 0, rem: 16 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
      if (entry) setBox({ width: entry.contentRect.width, height: entry.contentRect.height, rem });
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);

  const { cell, line } = layOutTray(pick.tray.length, pick.tray[0]?.kind === 'event', box);
  const owners = pick.tray.map((face) => (face.kind === 'card' ? getCard(face.id).side : undefined));
  const mixed = new Set(owners).size > 1;
  const first = pick.tray.find(({ id }) => isOffered(pick, id));

  return (
    <div
      className="table-tray"
      data-small={small || undefined}
      data-hint="tray"
      role="group"
      aria-label={prompt}
    >
      {!small && (
        <p className="table-tray__prompt">
          {prompt}
          {totals && <b data-hint="totals">{totals}</b>}
        </p>
      )}
      <div className="table-tray__box" ref={ref} data-scrolls={line === undefined || undefined}>
        <div className="table-tray__cards" style={{ gap: GAP, maxWidth: line }}>
          {pick.tray.map((face, index) => {
            const owner = mixed ? owners[index] : undefined;
            return (
              <div
                key={face.id}
                className="table-cell"
                style={{ ...cell, '--index': index } as CSSProperties}
              >
                <CardButton
                  face={face}
                  label={owner ? `${getFaceName(t, face)}, ${getSideName(t, owner)}` : getFaceName(t, face)}
                  owner={owner}
                  controls={controls}
                  offered={isOffered(pick, face.id)}
                  landing={face === first}
                />
              </div>
            );
          })}
        </div>
      </div>
    </div>
  );
}
