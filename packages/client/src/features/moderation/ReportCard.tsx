import type { Report } from '@evr/protocol';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { callApi } from '../../api/index.ts';
import { getMatchPath } from '../../base/browser/urls.ts';
import { getLineText } from '../chat/index.ts';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { PlayerName } from '../../shell/players/PlayerName.tsx';
import { useAction } from '../../shell/session/useAction.ts';
import { getTournamentPath } from '../tournaments/index.ts';
import { ModerateButton, SubjectName } from './subject.tsx';

interface ReportCardProps {
  report: Report;
  open: boolean;
}

export function ReportCard({ report, open }: ReportCardProps): ReactElement {
  const t = useT();
  const { run, busy, error } = useAction();
  const { id, subject, subjectName, reporter, reason, note, match, tournament, chat, at } = report;
  const dismissReport = (): Promise<unknown> =>
    callApi('POST /moderation/actions', { body: { type: 'dismiss', user: subject.id ?? '', report: id } });

  return (
    <li className="panel stack report">
      <div className="report__line">
        <h2>{t(`moderation.reason.${reason}`)}</h2>
        <span className="hint report__time">{t('moderation.at', { at: new Date(at) })}</span>
      </div>
      <dl className="report__parties">
        <dt>{t('moderation.subject')}</dt>
        <dd className="report__line">
          <SubjectName subject={subject} />
          {subjectName && subjectName !== subject.name && (
            <span className="hint">{t('moderation.reportedAs', { name: subjectName })}</span>
          )}
        </dd>
        <dt>{t('moderation.reporter')}</dt>
        <dd className="report__line">
          <PlayerName seat={reporter} />
        </dd>
      </dl>
      {note && <blockquote dir="auto">{note}</blockquote>}
      {chat.length > 0 && (
        <div className="report__chat" role="group" aria-label={t('chat.title')} tabIndex={0}>
          {chat.map((line) => (
            <p key={line.id} data-subject={line.from.id === subject.id}>
              <bdi>{line.from.name}</bdi>: <bdi>{getLineText(t, line)}</bdi>
            </p>
          ))}
        </div>
      )}
      <div className="actions">
        {subject.kind !== 'deleted' && <ModerateButton subject={subject} report={id} primary={open} />}
        {open && (
          <button className="button" aria-disabled={busy} onClick={() => run(dismissReport)}>
            {t('moderation.dismiss')}
          </button>
        )}
        {tournament && (
          <Link href={getTournamentPath(tournament)} className="button">
            {t('series.toTournament')}
          </Link>
        )}
        {match && (
          <Link href={getMatchPath(match.id)} className="button">
            {t('moderation.match')}
          </Link>
        )}
      </div>
      <ErrorMessage text={error} />
    </li>
  );
}
