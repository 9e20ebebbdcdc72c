import { getPowerId, type Card } from '@evr/game';
import { memo, type ReactElement } from 'react';
import { Emblem } from '../art/Emblem.tsx';
import { useArtEnabled } from '../art/art-enabled.ts';
import { PORTRAITS } from '../art/portraits/portraits.ts';
import { useIllustrations } from '../art/useIllustrations.ts';
import { RadarPattern } from './RadarPattern.tsx';
import { PortraitPicture } from './PortraitPicture.tsx';

/** A character's portrait, a regular card's vignette, or a generic emblem if neither is available. */
export const CardPicture = memo(function CardPicture({ card }: { card: Card }): ReactElement | null {
  const isArtEnabled = useArtEnabled();
  const { id, side, kind } = card;
  const portrait = PORTRAITS[id];
  const Vignette = useIllustrations(isArtEnabled && !portrait)?.VIGNETTES[id];
  if (!isArtEnabled) return null;
  if (portrait) return <PortraitPicture portrait={portrait} side={side} />;
  if (!Vignette) {
    return (
      <>
        <RadarPattern side={side} />
        <Emblem id={getPowerId(id)} className="card__emblem" />
      </>
    );
  }
  return (
    <>
      <svg
        className="card__picture card__vignette"
        viewBox="70 0 180 180"
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
      >
        <Vignette />
      </svg>
      <Emblem id={kind} className="card__kind" />
    </>
  );
});
