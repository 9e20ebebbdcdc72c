import { MAX_NAME_LENGTH, type User } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { callApi, useApiQuery } from '../../api/index.ts';
import { Dialog } from '../../base/design/Dialog.tsx';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { Field, HiddenUsernameField, PasswordField } from '../../shell/forms/fields.tsx';
import { Form } from '../../shell/forms/Form.tsx';
import { QueryStatus } from '../../shell/session/QueryStatus.tsx';
import { useAction } from '../../shell/session/useAction.ts';

function NewTokenDialog({ user, onClose }: { user: User; onClose: () => void }): ReactElement {
  const t = useT();
  const [token, setToken] = useState<string | null>(null);

  async function createToken(getField: (name: string) => string): Promise<void> {
    const body = { label: getField('label'), password: getField('password') };
    setToken((await callApi('POST /me/tokens', { body })).token);
  }

  return (
    <Dialog title={t('account.tokens.new')} onClose={onClose}>
      {token ? (
        <Field
          label={t('account.tokens.token')}
          hint={t('account.tokens.once')}
          readOnly
          autoFocus
          value={token}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      ) : (
        <Form submit={t('account.tokens.make')} onSubmit={createToken}>
          <HiddenUsernameField name={user.name} />
          <Field
            label={t('account.tokens.label')}
            name="label"
            maxLength={MAX_NAME_LENGTH}
            autoComplete="off"
          />
          <PasswordField label={t('account.password')} name="password" />
        </Form>
      )}
    </Dialog>
  );
}

/** A bot account's API tokens. */
export function ApiTokens({ user }: { user: User }): ReactElement {
  const t = useT();
  const query = useApiQuery('GET /me/tokens');
  const [isCreating, setCreating] = useState(false);
  const { run, busy, error } = useAction();
  return (
    <section className="panel stack">
      <h2>{t('account.tokens')}</h2>
      {!query.data && <QueryStatus query={query} />}
      {query.data?.tokens.map(({ id, label, createdAt }) => (
        <div key={id} className="actions">
          <span id={`token-${id}`}>
            <bdi>{label}</bdi>{' '}
            <span className="hint">{t('account.tokens.made', { at: new Date(createdAt) })}</span>
          </span>
          <button
            className="button"
            aria-describedby={`token-${id}`}
            aria-disabled={busy}
            onClick={() => run(() => callApi('DELETE /me/tokens/:id', { params: { id } }))}
          >
            {t('account.tokens.revoke')}
          </button>
        </div>
      ))}
      <ErrorMessage text={error} />
      <button className="button" onClick={() => setCreating(true)}>
        {t('account.tokens.new')}
      </button>
      {isCreating && <NewTokenDialog user={user} onClose={() => setCreating(false)} />}
    </section>
  );
}
