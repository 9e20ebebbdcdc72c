import { EVENING, MAX_CALLS_PER_DAY, WEEKDAYS, type CallSettings } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { callApi, useApiQuery, useUser } from '../../api/index.ts';
import { Dialog } from '../../base/design/Dialog.tsx';
import { Segmented } from '../../base/design/Segmented.tsx';
import { useLanguage, useT } from '../../base/i18n/useT.ts';
import { formatWeekday, getTimeZone } from '../../base/i18n/weekdays.ts';
import { Form } from '../../shell/forms/Form.tsx';
import { QueryStatus } from '../../shell/session/QueryStatus.tsx';
import { NotifySwitch } from '../notifications/index.ts';
import './calls.css';

const HOURS = [0, 1, 3, 6];
const DEFAULT_HOURS = 3;
/** The value of `hours` that leaves a period in progress as it is. */
const UNCHANGED = -1;
const NO_CALLS: CallSettings = { until: null, evenings: [] };

const toDate = (hour: number): Date => new Date(2024, 0, 1, hour);

function CallsForm({ stored, onSaved }: { stored: CallSettings; onSaved: () => void }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const [hours, setHours] = useState(
    stored.until ? UNCHANGED : stored.evenings.length > 0 ? 0 : DEFAULT_HOURS,
  );
  const [evenings, setEvenings] = useState(stored.evenings);
  const options = HOURS.map((value) => ({ value, label: t('calls.hours', { hours: value }) }));
  if (stored.until)
    options.splice(1, 0, { value: UNCHANGED, label: t('calls.until', { at: new Date(stored.until) }) });

  async function saveSettings(): Promise<void> {
    const body = { hours: hours === UNCHANGED ? undefined : hours, evenings, timeZone: getTimeZone() };
    await callApi('PUT /me/calls', { body }, { guest: true });
    onSaved();
  }

  return (
    <Form submit={t('calls.save')} onSubmit={saveSettings}>
      <Segmented label={t('calls.fromNow')} options={options} value={hours} onChange={setHours} />
      <fieldset className="segmented calls-evenings">
        <legend>
          {t('calls.evenings', { start: toDate(EVENING.startHour), end: toDate(EVENING.endHour) })}
        </legend>
        <div className="segmented__row">
          {WEEKDAYS.map((weekday) => (
            <label key={weekday}>
              <input
                type="checkbox"
                checked={evenings.includes(weekday)}
                onChange={({ target }) =>
                  setEvenings(
                    WEEKDAYS.filter((day) => (day === weekday ? target.checked : evenings.includes(day))),
                  )
                }
              />
              <span>{formatWeekday(language, weekday, 'short')}</span>
            </label>
          ))}
        </div>
      </fieldset>
      <p className="hint">{t('calls.cap', { count: MAX_CALLS_PER_DAY })}</p>
      <NotifySwitch />
    </Form>
  );
}

export default function CallsDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useT();
  // Evaluated once, because saving creates a guest for a visitor.
  const [hasUser] = useState(Boolean(useUser()));
  const query = useApiQuery('GET /me/calls', {}, { enabled: hasUser, gcTime: 0 });
  const stored = hasUser ? query.data : NO_CALLS;
  return (
    <Dialog title={t('calls.title')} onClose={onClose}>
      {stored ? <CallsForm stored={stored} onSaved={onClose} /> : <QueryStatus query={query} />}
    </Dialog>
  );
}
