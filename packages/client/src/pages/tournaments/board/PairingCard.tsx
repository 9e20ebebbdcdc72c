import { SIDES } from '@evr/game';
import type { LiveTable, Seat, TournamentPairing } from '@evr/protocol';
import { useId, type ReactElement } from 'react';
import { Icon } from '../../../base/art/Icon.tsx';
import { SideMark } from '../../../base/art/SideMark.tsx';
import { getMatchPath } from '../../../base/browser/urls.ts';
import { CoverLink } from '../../../base/design/CoverLink.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { getSeriesPath, SeriesWins } from '../../../features/series/index.ts';
import { NameLink } from '../../../shell/players/NameLink.tsx';
import { useUser } from '../../../api/index.ts';
import './pairing-card.css';
import { isDisputed } from '../../../features/tournaments/index.ts';

interface PairingCardProps {
  pairing: TournamentPairing;
  live: LiveTable | undefined;
  getSeat: (userId: string) => Seat | null;
  corrected: boolean;
  /** If true, an undecided pairing is shown as cancelled. */
  cancelled: boolean;
  bestOf: number;
}

function Player({ id, pairing, live, getSeat, bestOf }: PairingCardProps & { id: string }): ReactElement {
  const t = useT();
  const side = SIDES.find((item) => live?.seats[item] === id);
  const won = pairing.winner === id && pairing.outcome !== 'doubleForfeit';
  return (
    <span
      className="pairing-card__player"
      data-side={side}
      data-lost={pairing.outcome !== null && pairing.outcome !== 'draw' && !won}
    >
      {side && <SideMark side={side} />}
      <NameLink seat={getSeat(id)} />
      {live?.wins && <SeriesWins wins={live.wins[id] ?? 0} bestOf={bestOf} />}
      <strong>
        {live && side && live.vp[side]}
        {pairing.outcome === 'draw' && '½'}
        {won && <Icon name="check" />}
      </strong>
      {(side || won) && (
        <span className="visually-hidden">{t(won ? 'tournament.table.won' : 'tournament.table.vp')}</span>
      )}
    </span>
  );
}

/** Shows a pairing's players with their live victory points or the winner, and links to the match. */
export function PairingCard(props: PairingCardProps): ReactElement {
  const { table, players, outcome, match, series } = props.pairing;
  const t = useT();
  const cardId = useId();
  const userId = useUser()?.id;
  const live = outcome === null ? props.live : undefined;
  const undecided = props.cancelled ? 'calledOff' : 'playing';
  const status = outcome === null ? undecided : props.corrected ? 'corrected' : outcome;
  const note = isDisputed(props.pairing) ? 'disputed' : status;
  return (
    <div
      id={cardId}
      className={`pairing-card ${userId && players.includes(userId) ? 'pairing-card--own' : ''}`}
    >
      {match && (
        <CoverLink href={series && outcome ? getSeriesPath(series) : getMatchPath(match)} cardId={cardId} />
      )}
      <span className="pairing-card__head">
        {t('tournament.table', { table })}
        {note !== 'win' && <span data-playing={note === 'playing'}>{t(`tournament.outcome.${note}`)}</span>}
      </span>
      {players.map((id) => (
        <Player key={id} {...props} live={live} id={id} />
      ))}
    </div>
  );
}
