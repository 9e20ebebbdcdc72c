import { getStrategyHand, type Side, type View } from '@evr/game';
import { memo, type ReactElement } from 'react';
import { useArtEnabled } from '../../base/art/art-enabled.ts';
import { CardBack } from '../../base/cards/CardBack.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { CardFace } from '../inspect/CardFace.tsx';
import { getFaceName, type Face } from '../text/face.ts';
import type { Pile } from '../inspect/PileDialog.tsx';
import { useZoom } from '../inspect/zoom.ts';
import { getSideWords } from '../text/sides.ts';

interface StackProps {
  side: Side;
  pile: Pile;
  hint: string;
  count: number;
  top: Face | 'back' | null;
  /** The second card, visible while the top card's animation runs. */
  under?: Face | null;
  onOpen: (opened: { side: Side; pile: Pile }) => void;
}

function Stack({ side, pile, hint, count, top, under, onOpen }: StackProps): ReactElement {
  const t = useT();
  // The thumbnails are mostly picture, so they wait for the table's first frame too.
  const isPainted = useArtEnabled();
  const face = top === 'back' ? null : top;
  const label = t(`table.pile.${pile}.label`, { ...getSideWords(t, side), count });
  return (
    <button
      className="table-pile"
      data-hint={`${hint}-${pile}`}
      data-anchor={`${side}-${pile}`}
      aria-haspopup="dialog"
      onClick={() => onOpen({ side, pile })}
      {...useZoom(face)}
    >
      <span className="visually-hidden">{face ? `${label}, ${getFaceName(t, face)}` : label}</span>
      <span className="table-pile__card" data-empty={!top || undefined} aria-hidden="true">
        {isPainted && under && <CardFace key={under.id} {...under} />}
        {isPainted && face && <CardFace key={face.id} {...face} />}
        {isPainted && top === 'back' && (
          <CardBack side={side} kind={pile === 'strategy' ? 'strategy' : 'resource'} />
        )}
        <b>{count}</b>
      </span>
      <span className="table-pile__name" aria-hidden="true">
        {t(`table.pile.${pile}`)}
      </span>
    </button>
  );
}

interface PilesProps {
  view: View;
  side: Side;
  hint: string;
  onOpen: StackProps['onOpen'];
}

export const Piles = memo(function Piles({ view, ...shared }: PilesProps): ReactElement {
  const { side } = shared;
  const owner = view.sides[side];
  const { knownTop, deckCount, discard, strategy, picked } = owner;
  const toCardFace = (id: string | null | undefined): Face | null => (id ? { kind: 'card', id } : null);
  const faceDown = picked && view.phase !== 'setup' ? 'back' : null;
  return (
    <div className="table-piles">
      <Stack
        {...shared}
        pile="strategy"
        count={getStrategyHand(owner).length}
        top={strategy ? { kind: 'strategy', id: strategy, side } : faceDown}
      />
      <Stack
        {...shared}
        pile="deck"
        count={deckCount}
        top={toCardFace(knownTop) ?? (deckCount > 0 ? 'back' : null)}
      />
      <Stack
        {...shared}
        pile="discard"
        count={discard.length}
        top={toCardFace(discard.at(-1))}
        under={toCardFace(discard.at(-2))}
      />
    </div>
  );
});
