import type { Side } from '@evr/game';
import { memo, type ReactElement } from 'react';
import { LEADER_PORTRAITS } from '../../base/art/portraits/leaders.ts';
import { CardBack } from '../../base/cards/CardBack.tsx';
import { CardLayout, type CardTextProps } from '../../base/cards/CardLayout.tsx';
import { PortraitPicture } from '../../base/cards/PortraitPicture.tsx';
import { useT, type Translate } from '../../base/i18n/useT.ts';
import './card-fan.css';

type Leader = keyof typeof LEADER_PORTRAITS;

const CHARACTER_VALUE = 6;

/** The keys are literals, since a template string would bundle all card messages with the home page. */
const getLeaderTexts = (t: Translate): Record<Leader, CardTextProps> => ({
  palpatine: {
    label: t('power.palpatine.label'),
    name: t('power.palpatine.name'),
    short: t('power.palpatine.short'),
    text: t('power.palpatine.text'),
  },
  vader: {
    label: t('power.vader.label'),
    name: t('power.vader.name'),
    short: t('power.vader.short'),
    text: t('power.vader.text'),
  },
  luke: {
    label: t('power.luke.label'),
    name: t('power.luke.name'),
    short: t('power.luke.short'),
    text: t('power.luke.text'),
  },
  leia: {
    label: t('power.leia.label'),
    name: t('power.leia.name'),
    short: t('power.leia.short'),
    text: t('power.leia.text'),
  },
});

/** Decorative cards of both sides. It avoids `ResourceCard`, which imports the card catalogue and all art. */
export default memo(function CardFan(): ReactElement {
  const texts = getLeaderTexts(useT());
  const renderCard = (id: Leader, side: Side): ReactElement => (
    <div>
      <CardLayout side={side} kind="character" value={CHARACTER_VALUE} {...texts[id]}>
        <PortraitPicture portrait={LEADER_PORTRAITS[id]} side={side} />
      </CardLayout>
    </div>
  );
  return (
    <div className="card-fan" aria-hidden="true" inert>
      <div>
        <CardBack side="empire" kind="strategy" />
      </div>
      {renderCard('palpatine', 'empire')}
      {renderCard('vader', 'empire')}
      {renderCard('luke', 'rebels')}
      {renderCard('leia', 'rebels')}
      <div>
        <CardBack side="rebels" kind="strategy" />
      </div>
    </div>
  );
});
