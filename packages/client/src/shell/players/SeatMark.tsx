import type { Seat } from '@evr/protocol';
import type { ReactNode } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import './seat-mark.css';

/** Shows the guest tag, the bot tag or the rating. It is styled so that a guest's name cannot imitate it. */
export function SeatMark({
  seat,
}: {
  seat: Pick<Seat, 'kind' | 'rating' | 'provisional' | 'isBotAccount'> | null;
}): ReactNode {
  const t = useT();
  if (seat?.kind === 'guest') return <span className="tag seat-mark">{t('profile.guest')}</span>;
  // A bot's rating is on another scale than a person's, so only its own pages show it.
  if (seat?.isBotAccount) return <span className="tag seat-mark">{t('profile.bot')}</span>;
  if (seat?.rating === undefined) return null;
  const { rating, provisional } = seat;
  const label = t(provisional ? 'profile.mark.provisional' : 'profile.mark', { rating });
  return (
    <span className="seat-mark seat-mark--rating" role="img" aria-label={label} title={label}>
      {rating}
      {provisional && '?'}
    </span>
  );
}
