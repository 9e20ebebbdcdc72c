import { MAX_NOTE_LENGTH, type SiteInfo } from '@evr/protocol';
import type { ReactElement } from 'react';
import { QueryStatus } from '../../shell/session/QueryStatus.tsx';
import { callApi, setApiData, useApiQuery, useSite } from '../../api/index.ts';
import { toSiteUrl } from '../../base/browser/urls.ts';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { QrCode } from '../../base/design/QrCode.tsx';
import { ShareLink } from '../../base/design/ShareLink.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { normalizeNote } from '../../features/moderation/index.ts';
import { Form } from '../../shell/forms/Form.tsx';
import { useAction } from '../../shell/session/useAction.ts';
import { ClubWebhookForm, MeetingForm } from './ClubSettings.tsx';
import { DailyPlot } from './DailyPlot.tsx';

const storeSite = (site: SiteInfo): void => setApiData('GET /site', site);

function Announcement(): ReactElement {
  const t = useT();
  const { announcement } = useSite();
  const { run, busy, error } = useAction();
  const publishAnnouncement = (text: string): Promise<void> =>
    callApi('PUT /moderation/announcement', { body: { text: normalizeNote(text) ?? '' } }).then(storeSite);
  const removeAnnouncement = (): Promise<void> => callApi('DELETE /moderation/announcement').then(storeSite);
  return (
    <section className="panel stack">
      <h2>{t('operator.announcement')}</h2>
      <Form
        submit={t('operator.announcement.publish')}
        onSubmit={(getField) => publishAnnouncement(getField('text'))}
      >
        <label className="field">
          {t('operator.announcement.hint')}
          <textarea
            key={announcement?.at}
            name="text"
            rows={2}
            dir="auto"
            required
            maxLength={MAX_NOTE_LENGTH}
            defaultValue={announcement?.text}
          />
        </label>
      </Form>
      {announcement && (
        <button className="button" aria-disabled={busy} onClick={() => run(removeAnnouncement)}>
          {t('operator.announcement.takeDown')}
        </button>
      )}
      <ErrorMessage text={error} />
    </section>
  );
}

function Invitation({ code }: { code: string }): ReactElement {
  const t = useT();
  const url = toSiteUrl(`/?${new URLSearchParams({ invite: code })}`);
  return (
    <section className="panel stack">
      <h2>{t('operator.invite')}</h2>
      <p className="hint">{t('operator.invite.hint')}</p>
      <ShareLink url={url} label={t('operator.invite.link')} message={t('operator.invite.message')} />
      <QrCode text={url} label={t('operator.invite.link')} />
    </section>
  );
}

export function SiteOverview(): ReactElement {
  const query = useApiQuery('GET /moderation/overview');
  if (!query.data) return <QueryStatus query={query} />;
  const { days, invite, webhook } = query.data;
  return (
    <>
      <div className="daily-plots">
        {(['players', 'matches', 'errors'] as const).map((measure) => (
          <DailyPlot key={measure} days={days} measure={measure} />
        ))}
      </div>
      <Announcement />
      <MeetingForm />
      <ClubWebhookForm host={webhook?.host} />
      {invite && <Invitation code={invite} />}
    </>
  );
}
