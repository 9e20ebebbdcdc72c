import type { Style } from '@evr/bots/campaign';
import type { Side } from '@evr/game';
import type { ReactElement } from 'react';
import { toSiteUrl } from '../../base/browser/urls.ts';
import { getOpponentId } from './opponents.ts';
import './campaign.css';

/** Decorative (`alt=""`), because the name is rendered beside it. `npm run pictures` generates the SVG files. */
export function OpponentPortrait({ botSide, style }: { botSide: Side; style: Style }): ReactElement {
  return (
    <img
      className="opponent-portrait"
      src={toSiteUrl(`opponents/${getOpponentId(botSide, style)}.svg`)}
      alt=""
    />
  );
}
