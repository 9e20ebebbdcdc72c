import type { User } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { Icon } from '../../base/art/Icon.tsx';
import { Dialog } from '../../base/design/Dialog.tsx';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { useAction } from '../../shell/session/useAction.ts';
import { HiddenUsernameField, PasswordField } from '../../shell/forms/fields.tsx';
import { Form } from '../../shell/forms/Form.tsx';
import { changePassword, replaceRecoveryCode } from './sign-in.ts';
import { SignOutButtons } from './SignOutButtons.tsx';

/** An account's password, recovery code and sessions. */
export function Security({ user }: { user: User }): ReactElement {
  const t = useT();
  const [dialog, setDialog] = useState<'password' | 'code' | null>(null);
  const [changed, setChanged] = useState(false);
  const { run, busy, error } = useAction();
  const close = (): void => setDialog(null);

  async function submitPassword(getField: (name: string) => string): Promise<void> {
    setChanged(false);
    await changePassword(getField('password'), getField('newPassword'));
    setChanged(true);
    close();
  }

  async function replaceCode(getField: (name: string) => string): Promise<void> {
    await replaceRecoveryCode(user.name, getField('password'));
    close();
  }

  return (
    <section className="panel stack">
      <h2>{t('account.security')}</h2>
      <div className="menu">
        <button className="button button--quiet" onClick={() => setDialog('password')}>
          <Icon name="lock" />
          {t('account.password.change')}
        </button>
        <button className="button button--quiet" onClick={() => setDialog('code')}>
          <Icon name="refresh" />
          {t('account.code.replace')}
        </button>
        <SignOutButtons run={run} busy={busy} />
      </div>
      <p role="status" className={changed ? 'account-done' : 'visually-hidden'}>
        {changed && t('account.password.changed')}
      </p>
      <ErrorMessage text={error} />
      {dialog === 'password' && (
        <Dialog title={t('account.password.change')} onClose={close}>
          <Form submit={t('account.password.save')} onSubmit={submitPassword}>
            <HiddenUsernameField name={user.name} />
            <PasswordField label={t('account.password.current')} name="password" />
            <PasswordField label={t('account.password.new')} name="newPassword" isNew />
          </Form>
        </Dialog>
      )}
      {dialog === 'code' && (
        <Dialog title={t('account.code.replace')} onClose={close}>
          <p>{t('account.code.replaceText')}</p>
          <Form submit={t('account.code.make')} onSubmit={replaceCode}>
            <HiddenUsernameField name={user.name} />
            <PasswordField label={t('account.password')} name="password" />
          </Form>
        </Dialog>
      )}
    </section>
  );
}
