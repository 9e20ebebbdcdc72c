import { SIDES } from '@evr/game';
import type { ReactElement } from 'react';
import { CardBack } from '../../../base/cards/CardBack.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { formatSettings } from '../../../features/lobby/index.ts';
import { useLengthHint } from '../../../features/match-length/index.ts';
import { useMatchSeries } from '../../../features/series/index.ts';
import { NameLink } from '../../../shell/players/NameLink.tsx';
import { SeatMark } from '../../../shell/players/SeatMark.tsx';
import type { KnownMatch } from '../network/match-state.ts';
import './waiting.css';

/** Shows the seats and settings of an open match. */
export function Seats({ match, freeLabel }: { match: KnownMatch; freeLabel: string }): ReactElement {
  const t = useT();
  const series = useMatchSeries(match);
  const lengthHint = useLengthHint({ ...match.settings, bestOf: series?.bestOf });
  const terms = [
    ...(series ? [t('series.bestOf', { bestOf: series.bestOf })] : []),
    t(`create.visibility.${match.settings.visibility}`),
    ...formatSettings(t, match.settings),
  ];
  return (
    <div className="seats">
      <div className="seats__pair">
        {SIDES.map((side) => (
          <div
            key={side}
            data-side={side}
            className={`seats__seat ${match.seats[side] ? '' : 'seats__seat--free'}`}
          >
            <div className="seats__card" aria-hidden="true">
              <CardBack side={side} />
            </div>
            <span className="seats__side">{t(`side.${side}`)}</span>
            {match.seats[side] ? <NameLink seat={match.seats[side]} /> : <bdi>{freeLabel}</bdi>}
            <SeatMark seat={match.seats[side]} />
          </div>
        ))}
        <span className="seats__versus" aria-hidden="true">
          {t('logo.versus')}
        </span>
      </div>
      <ul className="seats__terms">
        {terms.map((label) => (
          <li key={label} className="tag">
            {label}
          </li>
        ))}
      </ul>
      <p className="hint">{lengthHint}</p>
    </div>
  );
}
