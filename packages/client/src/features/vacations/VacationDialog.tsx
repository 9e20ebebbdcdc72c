import { VACATION_DAYS_PER_YEAR } from '@evr/protocol';
import type { ReactElement } from 'react';
import { callApi, setApiData, useApiQuery } from '../../api/index.ts';
import { Dialog } from '../../base/design/Dialog.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { Field } from '../../shell/forms/fields.tsx';
import { Form } from '../../shell/forms/Form.tsx';
import { QueryStatus } from '../../shell/session/QueryStatus.tsx';

const SUGGESTED_DAYS = 7;

const startVacation = async (days: number): Promise<void> =>
  setApiData('GET /me/vacation', await callApi('POST /me/vacation', { body: { days } }));
const endVacation = async (): Promise<void> =>
  setApiData('GET /me/vacation', await callApi('DELETE /me/vacation'));

export default function VacationDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useT();
  const query = useApiQuery('GET /me/vacation');
  const { endsIn = null, daysLeft = 0 } = query.data ?? {};
  return (
    <Dialog title={t('app.vacation')} onClose={onClose}>
      {!query.data ? (
        <QueryStatus query={query} />
      ) : endsIn !== null ? (
        <Form key="end" submit={t('vacation.end')} onSubmit={endVacation}>
          <p role="status">{t('vacation.until', { until: new Date(query.dataUpdatedAt + endsIn) })}</p>
          <p className="hint">{t('vacation.refund')}</p>
        </Form>
      ) : daysLeft === 0 ? (
        <p>{t('vacation.noneLeft', { total: VACATION_DAYS_PER_YEAR })}</p>
      ) : (
        <Form
          key="start"
          submit={t('vacation.start')}
          onSubmit={(getField) => startVacation(Number(getField('days')))}
        >
          <p>{t('vacation.intro')}</p>
          <Field
            label={t('vacation.days')}
            hint={t('vacation.left', { left: daysLeft, total: VACATION_DAYS_PER_YEAR })}
            name="days"
            type="number"
            inputMode="numeric"
            min={1}
            max={daysLeft}
            defaultValue={Math.min(SUGGESTED_DAYS, daysLeft)}
          />
        </Form>
      )}
    </Dialog>
  );
}
