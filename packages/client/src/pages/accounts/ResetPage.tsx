import { useEffect, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { HiddenUsernameField, PasswordField } from '../../shell/forms/fields.tsx';
import { Form } from '../../shell/forms/Form.tsx';
import { Page } from '../../shell/layout/Page.tsx';
import { getErrorCode, sendRequest } from '../../api/index.ts';
import { recoverAccount } from './sign-in.ts';

/** The target of a moderator's reset link. The code is in the URL fragment, which is not sent to servers. */
export default function ResetPage(): ReactElement {
  const t = useT();
  const [, navigate] = useLocation();
  const link = new URLSearchParams(location.hash.slice(1));
  const [name, code] = [link.get('name'), link.get('code')];
  const [expired, setExpired] = useState(false);

  useEffect(() => {
    if (!name || !code) return;
    // If this request fails, submitting the form still checks the code.
    sendRequest('POST /recoveries/check', { body: { username: name, recoveryCode: code } }).then(
      ({ valid }) => setExpired(!valid),
      console.warn,
    );
  }, [name, code]);

  async function resetPassword(username: string, resetCode: string, password: string): Promise<void> {
    try {
      await recoverAccount(username, resetCode, password);
      navigate('/account', { replace: true });
    } catch (error) {
      if (getErrorCode(error) !== 'wrongLogin') throw error;
      setExpired(true);
    }
  }

  return (
    <Page title={t('account.reset.title')} narrow>
      {name && code && !expired ? (
        <div className="panel stack">
          <p>{t('account.reset.text', { name })}</p>
          <Form
            submit={t('account.recover')}
            onSubmit={(getField) => resetPassword(name, code, getField('password'))}
          >
            <HiddenUsernameField name={name} />
            <PasswordField label={t('account.password.new')} name="password" isNew />
          </Form>
        </div>
      ) : (
        <Status kind="empty">{t('account.reset.spent')}</Status>
      )}
    </Page>
  );
}
