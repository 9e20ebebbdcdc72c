import type { Tournament } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { Icon, type IconName } from '../../../base/art/Icon.tsx';
import { downloadFile } from '../../../base/browser/download.ts';
import { toSiteUrl } from '../../../base/browser/urls.ts';
import { Dialog } from '../../../base/design/Dialog.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import {
  createCalendarFile,
  createPairingsCsv,
  createStandingsCsv,
  formatTournamentSettings,
  getBigScreenPath,
  getTournamentBroadcastPath,
  getTournamentPath,
} from '../../../features/tournaments/index.ts';
import { Invitation } from './Invitation.tsx';
import { RulesDialog } from './RulesDialog.tsx';

/** Buttons for the rules, the link, the big screen and the exports. */
export function Toolbar({ tournament }: { tournament: Tournament }): ReactElement {
  const t = useT();
  const { id, name, status, startsAt, round } = tournament;
  const [open, setOpen] = useState<'rules' | 'share' | null>(null);
  const close = (): void => setOpen(null);

  const renderTool = (icon: IconName, label: string, onClick: () => void): ReactElement => (
    <button className="button" onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
  const saveCsv = (label: string, text: string): void =>
    downloadFile(`${name} - ${label}.csv`, text, 'text/csv');
  const saveCalendarFile = (time: string): void => {
    const event = {
      name,
      description: formatTournamentSettings(t, tournament),
      url: toSiteUrl(getTournamentPath(id)),
      startsAt: time,
    };
    downloadFile(`${name}.ics`, createCalendarFile(event), 'text/calendar');
  };

  return (
    <div className="actions tournament-tools">
      {status === 'open' &&
        startsAt &&
        renderTool('calendar', t('tournament.calendar'), () => saveCalendarFile(startsAt))}
      {renderTool('info', t('tournament.rules'), () => setOpen('rules'))}
      <Link href={getBigScreenPath(id)} className="button">
        <Icon name="screen" />
        {t('tournament.bigScreen')}
      </Link>
      {(status === 'open' || status === 'running') && !tournament.overTheBoard && (
        <Link href={getTournamentBroadcastPath(id)} className="button">
          <Icon name="eye" />
          {t('broadcast.title')}
        </Link>
      )}
      {status !== 'open' && renderTool('share', t('share.share'), () => setOpen('share'))}
      {open === 'rules' && <RulesDialog tournament={tournament} onClose={close} />}
      {open === 'share' && (
        <Dialog title={t('share.share')} onClose={close}>
          <Invitation tournament={tournament} />
          {round > 0 && (
            <div className="actions">
              {renderTool('download', t('tournament.csv.standings'), () =>
                saveCsv(t('tournament.standings'), createStandingsCsv(t, tournament)),
              )}
              {renderTool('download', t('tournament.csv.pairings'), () =>
                saveCsv(t('tournament.tables'), createPairingsCsv(t, tournament)),
              )}
            </div>
          )}
        </Dialog>
      )}
    </div>
  );
}
