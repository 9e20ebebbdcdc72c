import { getCard, getCardValue, type CardId } from '@evr/game';
import { memo, type ReactElement } from 'react';
import { useT } from '../i18n/useT.ts';
import { CardLayout } from './CardLayout.tsx';
import { CardPicture } from './CardPicture.tsx';
import { getPowerLabel, getPowerName, getPowerSummary, getPowerText } from './names.ts';

interface ResourceCardProps {
  id: CardId;
  /** Desaturates the card and shows its exhausted value. */
  exhausted?: boolean;
}

/** Fills its parent's width. Container queries show more text at larger widths. */
export const ResourceCard = memo(function ResourceCard(props: ResourceCardProps): ReactElement {
  const { id, exhausted = false } = props;
  const t = useT();
  const card = getCard(id);
  return (
    <CardLayout
      side={card.side}
      kind={card.kind}
      value={getCardValue(id, exhausted)}
      exhausted={exhausted}
      label={getPowerLabel(t, id)}
      name={getPowerName(t, id)}
      short={getPowerSummary(t, id)}
      text={getPowerText(t, id)}
    >
      <CardPicture card={card} />
    </CardLayout>
  );
});
