import type { Series } from '@evr/protocol';
import type { ReactElement } from 'react';
import { useT, type Translate } from '../../base/i18n/useT.ts';
import { NameLink } from '../../shell/players/NameLink.tsx';
import { getSeatName } from '../../shell/players/seat-name.ts';
import { useUser } from '../../api/index.ts';
import './series.css';

function formatSeriesStatus(
  t: Translate,
  { status, winner, forfeited, players, bestOf }: Series,
  labels: string[],
): string {
  if (status !== 'finished') return t('series.bestOf', { bestOf });
  const index = players.findIndex(({ user }) => (user.id ?? `bot:${user.level}`) === winner);
  const seat = players[index]?.user;
  return seat
    ? t('series.won', { name: getSeatName(t, seat) + labels[index], forfeited })
    : t('series.calledOff');
}

/** Shows both players, their win counts and, once finished, the winner. */
export function SeriesScore({ series }: { series: Series }): ReactElement {
  const t = useT();
  const [one, other] = series.players;
  const userId = useUser()?.id;
  // Sides swap in every match, so namesakes are labelled as "you" or by their order.
  const areNamesakes = one?.user.name.toLowerCase() === other?.user.name.toLowerCase();
  const isPlayer = series.players.some(({ user }) => user.id === userId);
  const labels = series.players.map(({ user }, index) =>
    !areNamesakes
      ? ''
      : ` (${isPlayer ? t(user.id === userId ? 'series.you' : 'series.opponent') : index + 1})`,
  );
  return (
    <div className="series-score" data-status={series.status} role="status">
      <p className="series-score__standing">{formatSeriesStatus(t, series, labels)}</p>
      <NameLink seat={one?.user ?? null} suffix={labels[0]} />
      <strong>
        {one?.wins ?? 0}–{other?.wins ?? 0}
      </strong>
      <NameLink seat={other?.user ?? null} suffix={labels[1]} />
    </div>
  );
}
