/** The moderators' forms for bringing members together: the weekly meeting, and the club's channel. */
import { WEEKDAYS } from '@evr/protocol';
import type { ReactElement } from 'react';
import { callApi, setApiData, useSite } from '../../api/index.ts';
import { useLanguage, useT } from '../../base/i18n/useT.ts';
import { formatWeekday, getTimeZone } from '../../base/i18n/weekdays.ts';
import { Field } from '../../shell/forms/fields.tsx';
import { Form } from '../../shell/forms/Form.tsx';

const DEFAULT_MEETING = { weekday: 4, time: '19:00' };

export function MeetingForm(): ReactElement {
  const t = useT();
  const language = useLanguage();
  const { meeting } = useSite();
  const { weekday, time, timeZone } = meeting ?? { ...DEFAULT_MEETING, timeZone: getTimeZone() };

  async function saveMeeting(getField: (name: string) => string): Promise<void> {
    const body = {
      weekday: WEEKDAYS.find((day) => day === Number(getField('weekday'))) ?? 1,
      time: getField('time'),
      timeZone: getField('timeZone').trim(),
    };
    setApiData('GET /site', await callApi('PUT /moderation/meeting', { body }));
  }
  const removeMeeting = async (): Promise<void> =>
    setApiData('GET /site', await callApi('DELETE /moderation/meeting'));

  return (
    <section className="panel stack">
      <h2>{t('operator.meeting')}</h2>
      <Form key={meeting?.startsAt} submit={t('operator.meeting.save')} secondary onSubmit={saveMeeting}>
        <label className="field">
          {t('operator.meeting.weekday')}
          <select name="weekday" defaultValue={weekday}>
            {WEEKDAYS.map((day) => (
              <option key={day} value={day}>
                {formatWeekday(language, day)}
              </option>
            ))}
          </select>
        </label>
        <Field label={t('operator.meeting.time')} name="time" type="time" defaultValue={time} />
        <label className="field">
          {t('operator.meeting.timeZone')}
          <select name="timeZone" defaultValue={timeZone}>
            {[...new Set([timeZone, ...Intl.supportedValuesOf('timeZone')])].map((zone) => (
              <option key={zone}>{zone}</option>
            ))}
          </select>
        </label>
      </Form>
      {meeting && <Form submit={t('operator.meeting.remove')} secondary onSubmit={removeMeeting} />}
    </section>
  );
}

export function ClubWebhookForm({ host }: { host: string | undefined }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const saveWebhook = (url: string): Promise<unknown> =>
    callApi('PUT /moderation/webhook', { body: { url, language } });
  return (
    <section className="panel stack">
      <h2>{t('operator.webhook')}</h2>
      {host ? (
        <Form
          submit={t('operator.webhook.remove')}
          secondary
          onSubmit={() => callApi('DELETE /moderation/webhook')}
        >
          <p>{t('operator.webhook.saved', { host })}</p>
        </Form>
      ) : (
        <Form
          submit={t('operator.webhook.save')}
          secondary
          onSubmit={(getField) => saveWebhook(getField('url').trim())}
        >
          <Field
            label={t('operator.webhook.address')}
            hint={t('operator.webhook.hint')}
            name="url"
            type="url"
            autoComplete="off"
          />
        </Form>
      )}
    </section>
  );
}
