import type { ModeratorAction } from '@evr/protocol';
import { useEffect, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { invalidateQueries, PAGE_SIZE, pageByCursor, useApiPages, useUser } from '../../api/index.ts';
import { Page } from '../../shell/layout/Page.tsx';
import { Segmented } from '../../base/design/Segmented.tsx';
import { Status } from '../../base/design/Status.tsx';
import { useT, type Translate } from '../../base/i18n/useT.ts';
import { getSeatName } from '../../shell/players/seat-name.ts';
import { getReturningUserPath } from '../../shell/players/paths.ts';
import { PagedList } from '../../shell/session/PagedList.tsx';
import { ModerateButton, ReportCard, SubjectName } from '../../features/moderation/index.ts';

import { usePreference } from '../../base/browser/preferences.ts';
import { SiteOverview } from './SiteOverview.tsx';
import { UserList } from './UserList.tsx';
import './operator.css';

const SECTIONS = ['reports', 'users', 'site'] as const;
const LISTS = ['open', 'resolved', 'record'] as const;

/** `detail` is erased when the subject is deleted. */
function formatAction(t: Translate, { type, detail }: ModeratorAction): string {
  if (type === 'mute' && detail)
    return t('moderation.did.mute.for', { time: t('moderation.hours', { hours: Number(detail) }) });
  if (type === 'rename' && detail) return t('moderation.did.rename.from', { name: detail });
  if (type === 'takedown' && detail) return t('moderation.did.takedown.of', { name: detail });
  return t(`moderation.did.${type}`);
}

function RecordRow({ action }: { action: ModeratorAction }): ReactElement {
  const t = useT();
  const { subject, moderator, note, at } = action;
  const by = moderator ? getSeatName(t, moderator) : t('moderation.commandLine');
  return (
    <li className="panel report report--record">
      <div>
        <div className="report__line">
          <SubjectName subject={subject} />
        </div>
        <p>{formatAction(t, action)}</p>
        {note && <blockquote dir="auto">{note}</blockquote>}
        <p className="hint">
          {t('moderation.at', { at: new Date(at) })} · {by}
        </p>
      </div>
      {moderator && subject.kind !== 'deleted' && <ModerateButton subject={subject} />}
    </li>
  );
}

function ActionList(): ReactElement {
  const t = useT();
  const query = useApiPages(
    'GET /moderation/actions',
    { query: { limit: PAGE_SIZE } },
    pageByCursor(({ actions }) => actions),
  );
  return (
    <PagedList
      query={query}
      getItems={({ actions }) => actions}
      className="report-list"
      empty={t('moderation.list.record.empty')}
    >
      {(action) => <RecordRow action={action} />}
    </PagedList>
  );
}

function ReportList({ status }: { status: 'open' | 'resolved' }): ReactElement {
  const t = useT();
  const query = useApiPages(
    'GET /moderation/reports',
    { query: { status, limit: PAGE_SIZE } },
    pageByCursor(({ reports }) => reports),
  );
  return (
    <PagedList
      query={query}
      getItems={({ reports }) => reports}
      className="report-list"
      empty={t(`moderation.list.${status}.empty`)}
    >
      {(report) => <ReportCard report={report} open={status === 'open'} />}
    </PagedList>
  );
}

function Reports(): ReactElement {
  const t = useT();
  const [list, setList] = useState<(typeof LISTS)[number]>('open');

  return (
    <>
      <Segmented
        label={t('moderation.list')}
        hideLabel
        options={LISTS.map((value) => ({ value, label: t(`moderation.list.${value}`) }))}
        value={list}
        onChange={setList}
      />
      {list === 'record' ? <ActionList /> : <ReportList status={list} />}
    </>
  );
}

function Sections(): ReactElement {
  const t = useT();
  const [section, setSection] = usePreference<(typeof SECTIONS)[number]>('operatorSection', 'reports');
  return (
    <>
      <Segmented
        label={t('operator.section')}
        hideLabel
        options={SECTIONS.map((value) => ({ value, label: t(`operator.section.${value}`) }))}
        value={section}
        onChange={setSection}
      />
      {section === 'users' ? <UserList /> : section === 'site' ? <SiteOverview /> : <Reports />}
    </>
  );
}

export default function OperatorPage(): ReactElement {
  const t = useT();
  const user = useUser();
  // An appointment on the command line sends no notice.
  useEffect(() => invalidateQueries('GET /me'), []);
  const signIn = (
    <Link href={getReturningUserPath('/moderation')} className="button">
      {t('account.signIn')}
    </Link>
  );
  return (
    <Page title={t('moderation.title')} narrow>
      {user?.moderator ? (
        <Sections />
      ) : (
        <Status kind="empty" action={user?.kind !== 'account' && signIn}>
          {t('moderation.only')}
        </Status>
      )}
    </Page>
  );
}
