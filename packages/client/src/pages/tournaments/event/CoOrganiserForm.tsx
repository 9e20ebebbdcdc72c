import type { ReactElement } from 'react';
import { callApi, overrideErrorTexts } from '../../../api/index.ts';
import { ErrorMessage } from '../../../base/design/ErrorMessage.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { Field } from '../../../shell/forms/fields.tsx';
import { Form } from '../../../shell/forms/Form.tsx';
import { useAction } from '../../../shell/session/useAction.ts';
import type { TaskProps } from './command.ts';

export function CoOrganiserForm({ tournament: { id, coOrganisers }, onClose }: TaskProps): ReactElement {
  const t = useT();
  const { run, busy, error } = useAction();
  const addCoOrganiser = (getField: (name: string) => string): Promise<void> =>
    callApi('POST /tournaments/:id/organisers', {
      params: { id },
      body: { username: getField('account').trim() },
    }).then(onClose, overrideErrorTexts({ notFound: t('tournament.coOrganiser.unknown') }));
  return (
    <>
      {coOrganisers.map(({ id: userId, name }) => (
        <button
          key={userId}
          className="button"
          aria-disabled={busy}
          onClick={() =>
            run(() => callApi('DELETE /tournaments/:id/organisers/:userId', { params: { id, userId } }))
          }
        >
          {t('tournament.coOrganiser.remove', { name })}
        </button>
      ))}
      <ErrorMessage text={error} />
      <Form submit={t('tournament.coOrganiser.add')} onSubmit={addCoOrganiser}>
        <Field
          label={t('tournament.coOrganiser.name')}
          hint={t('tournament.coOrganiser.hint')}
          name="account"
          autoComplete="off"
          data-autofocus
        />
      </Form>
    </>
  );
}
