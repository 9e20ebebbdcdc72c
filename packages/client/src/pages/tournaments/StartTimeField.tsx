import { useState, type ReactElement } from 'react';
import { Segmented } from '../../base/design/Segmented.tsx';
import { useT } from '../../base/i18n/useT.ts';

const HOUR_MS = 60 * 60_000;
const YEAR_MS = 365 * 24 * HOUR_MS;

/** Formats `time` as the value of a `datetime-local` input. */
const toDateTimeLocal = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

interface StartTimeFieldProps {
  scheduled: boolean;
  /** Defaults to the next full hour but one. */
  initialTime?: number;
  onChange: (scheduled: boolean) => void;
}

/** Selects a manual or scheduled start. The time is the form field `startsAt`, in the device's time zone. */
export function StartTimeField({ scheduled, initialTime, onChange }: StartTimeFieldProps): ReactElement {
  const t = useT();
  const [now] = useState(Date.now);
  return (
    <>
      <Segmented
        label={t('tournament.new.start')}
        options={[false, true].map((value) => ({ value, label: t(`tournament.new.start.${value}`) }))}
        value={scheduled}
        onChange={onChange}
      />
      {scheduled && (
        <label className="field">
          {t('tournament.new.time')}
          <input
            type="datetime-local"
            name="startsAt"
            required
            min={toDateTimeLocal(now + 60_000)}
            max={toDateTimeLocal(now + YEAR_MS)}
            defaultValue={toDateTimeLocal(initialTime ?? (Math.ceil(now / HOUR_MS) + 1) * HOUR_MS)}
          />
          <span className="hint">{t('tournament.new.time.hint')}</span>
        </label>
      )}
    </>
  );
}
