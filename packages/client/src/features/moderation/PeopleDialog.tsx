import type { ChatLine, MatchSummary, Seat } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { useApiQuery, useUser } from '../../api/index.ts';
import { Dialog } from '../../base/design/Dialog.tsx';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { PlayerName } from '../../shell/players/PlayerName.tsx';
import { PlayerActions } from './PlayerActions.tsx';
import type { ReportScope } from './ReportDialog.tsx';
import './people.css';

interface PeopleDialogProps {
  match: Pick<MatchSummary, 'id' | 'seats'>;
  lines: readonly ChatLine[];
  onClose: () => void;
}

/** Lists the other players and chat authors of a match. */
export const PeopleDialog = ({ match, lines, onClose }: PeopleDialogProps): ReactElement => (
  <BlockOrReport
    seats={[...Object.values(match.seats), ...lines.map(({ from }) => from)]}
    scope={{ match: match.id }}
    onClose={onClose}
  />
);

interface BlockOrReportProps {
  seats: readonly (Seat | null)[];
  scope: ReportScope;
  onClose: () => void;
}

export function BlockOrReport({ seats, scope, onClose }: BlockOrReportProps): ReactElement {
  const t = useT();
  const userId = useUser()?.id;
  // Blocking removes a user's lines, but the user must stay listed so that they can be reported.
  const [initialSeats] = useState(seats);
  const chatId = 'match' in scope ? scope.match : scope.tournament;
  const blocked =
    useApiQuery('GET /me/blocks', { query: { spokeIn: chatId } }, { enabled: userId !== undefined }).data
      ?.users ?? [];
  const people = [...initialSeats, ...seats, ...blocked]
    .filter((seat) => seat !== null)
    .filter((seat, index, seats) => seats.findIndex(({ id }) => id === seat.id) === index)
    .filter(({ id, kind }) => id !== userId && (kind === 'guest' || kind === 'account'));
  return (
    <Dialog title={t('menu.people')} onClose={onClose} className="people">
      {people.length === 0 ? (
        <Status kind="empty">{t('moderation.nobody')}</Status>
      ) : (
        <>
          <p className="hint">{t('moderation.block.hint')}</p>
          <ul>
            {people.map((seat) => (
              <li key={seat.id}>
                <PlayerName seat={seat} />
                <div className="actions">
                  <PlayerActions player={seat} scope={scope} />
                </div>
              </li>
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}
