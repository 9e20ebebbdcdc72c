import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { useUser } from '../../../api/index.ts';
import { Icon } from '../../../base/art/Icon.tsx';
import { ErrorMessage } from '../../../base/design/ErrorMessage.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { useAction } from '../../../shell/session/useAction.ts';
import { sendCommand, type TournamentProps } from './command.ts';
import { ManageDialog } from './ManageDialog.tsx';
import { getViewerStatus } from './viewer-status.ts';
import { StartButton } from './StartButton.tsx';
import { getPrintPath } from '../../../features/tournaments/index.ts';
import { EntrantForm } from './EntrantForm.tsx';
import { ResultEntry } from './ResultEntry.tsx';

/** The organiser's frequent commands. The others are in `ManageDialog`. */
export function OrganiserPanel(props: TournamentProps): ReactElement {
  const t = useT();
  const { tournament } = props;
  const { status, paused, nextRoundAt, overTheBoard, roundEndsAt } = tournament;
  const userId = useUser()?.id;
  const { run, busy, error } = useAction();
  const [managing, setManaging] = useState(false);

  const renderCommandButton = (
    name: 'join' | 'pause' | 'resume' | 'next' | 'clock',
    primary = false,
  ): ReactElement => (
    <button
      className={`button ${primary ? 'button--primary' : ''}`}
      aria-disabled={busy}
      onClick={() => run(() => sendCommand(props, name))}
    >
      {t(`tournament.organise.${name}`)}
    </button>
  );

  return (
    <section className="stack" aria-label={t('tournament.organise')}>
      {status === 'open' && overTheBoard && (
        <div className="panel">
          <EntrantForm {...props} />
        </div>
      )}
      {overTheBoard && <ResultEntry {...props} />}
      {status === 'open' && <StartButton {...props} />}
      <div className="actions">
        {nextRoundAt && !paused && renderCommandButton('next', true)}
        {status === 'running' && renderCommandButton(paused ? 'resume' : 'pause', paused)}
        {getViewerStatus(tournament, userId) === 'canJoin' && renderCommandButton('join')}
        {roundEndsAt && renderCommandButton('clock')}
        {overTheBoard && status === 'running' && (
          <Link href={getPrintPath(tournament.id)} className="button">
            {t('tournament.print')}
          </Link>
        )}
        <button className="button" onClick={() => setManaging(true)}>
          <Icon name="settings" />
          {t('tournament.manage')}
        </button>
      </div>
      <ErrorMessage text={error} />
      {managing && <ManageDialog {...props} onClose={() => setManaging(false)} />}
    </section>
  );
}
