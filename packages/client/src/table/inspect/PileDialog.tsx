import { getStrategyHand, getCardValue, type Side, type SideView, type Strategy, type View } from '@evr/game';
import type { ReactElement } from 'react';
import { Dialog } from '../../base/design/Dialog.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { getSideWords } from '../text/sides.ts';
import { CardList } from './CardList.tsx';
import { toCardFaces, type Face } from '../text/face.ts';

export type Pile = 'deck' | 'discard' | 'strategy';

function Deck({ owner }: { owner: SideView }): ReactElement {
  const t = useT();
  const { knownTop, deckCards, deckCount, reserve, reserveCount } = owner;
  const byValue = (deckCards ?? []).toSorted((a, b) => getCardValue(a) - getCardValue(b));
  return (
    <>
      <p>{t('table.pile.deckSize', { count: deckCount, reserve: reserveCount })}</p>
      {!deckCards && <p className="hint">{t('table.pile.secret')}</p>}
      <CardList title={t('table.pile.top')} faces={toCardFaces(knownTop ? [knownTop] : [])} />
      <CardList title={t('table.pile.left')} faces={toCardFaces(byValue)} />
      <CardList title={t('table.pile.reserve')} faces={toCardFaces(reserve ?? [])} />
    </>
  );
}

function Strategies({ owner, side }: { owner: SideView; side: Side }): ReactElement {
  const t = useT();
  const toStrategyFaces = (ids: readonly Strategy[]): Face[] =>
    ids.map((id) => ({ kind: 'strategy', id, side }));
  const hidden = owner.picked && !owner.strategy;
  return (
    <>
      <CardList
        title={t('table.pile.current')}
        faces={toStrategyFaces(owner.strategy ? [owner.strategy] : [])}
      />
      <CardList
        title={t(hidden ? 'table.pile.oneOf' : 'table.pile.hand')}
        faces={toStrategyFaces(getStrategyHand(owner).filter((id) => id !== owner.strategy))}
      />
      <CardList title={t('table.pile.used')} faces={toStrategyFaces(owner.usedStrategies)} />
    </>
  );
}

interface PileDialogProps {
  view: View;
  side: Side;
  pile: Pile;
  onClose: () => void;
}

export function PileDialog({ view, side, pile, onClose }: PileDialogProps): ReactElement {
  const t = useT();
  const owner = view.sides[side];
  return (
    <Dialog title={t(`table.pile.${pile}.title`, getSideWords(t, side))} onClose={onClose} wide>
      {pile === 'deck' && <Deck owner={owner} />}
      {pile === 'strategy' && <Strategies owner={owner} side={side} />}
      {pile === 'discard' && owner.discard.length === 0 && <p>{t('table.pile.empty')}</p>}
      {pile === 'discard' && (
        <CardList title={t('table.pile.newestFirst')} faces={toCardFaces(owner.discard.toReversed())} />
      )}
    </Dialog>
  );
}
