import { useRef, useState, type ReactElement } from 'react';
import { Icon } from '../../base/art/Icon.tsx';
import { copyInputValue } from '../../base/browser/clipboard.ts';
import { downloadFile } from '../../base/browser/download.ts';
import { toSiteUrl } from '../../base/browser/urls.ts';
import { useT } from '../../base/i18n/useT.ts';
import { HiddenUsernameField, PasswordField } from '../../shell/forms/fields.tsx';
import { Form } from '../../shell/forms/Form.tsx';
import type { UnsavedCode } from '../../shell/session/unsaved-code.ts';
import { replaceRecoveryCode } from './sign-in.ts';

/** Shows the recovery code, also after a reload, until the user confirms having saved it. */
export function RecoveryCode({ name, code, onSaved }: UnsavedCode & { onSaved: () => void }): ReactElement {
  const t = useT();
  const inputRef = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const downloadCode = (): void =>
    downloadFile(
      'empire-vs-rebellion-recovery.txt',
      t('account.code.file', { name, code, url: toSiteUrl('/account') }),
      'text/plain',
    );

  return (
    <section className="panel stack">
      <h2>{t('account.code.title')}</h2>
      <p>{t(code ? 'account.code.text' : 'account.code.lost')}</p>
      {code ? (
        <>
          <input
            ref={inputRef}
            className="account-code"
            aria-label={t('account.code')}
            readOnly
            value={code}
          />
          <div className="actions">
            <button
              className="button"
              onClick={() => inputRef.current && copyInputValue(inputRef.current).then(setCopied)}
            >
              <Icon name={copied ? 'check' : 'copy'} />
              <span aria-live="polite">{t(copied ? 'share.copied' : 'account.code.copy')}</span>
            </button>
            <button className="button" onClick={downloadCode}>
              <Icon name="download" />
              {t('account.code.save')}
            </button>
          </div>
          <button className="button button--primary" onClick={onSaved}>
            {t('account.code.saved')}
          </button>
        </>
      ) : (
        <Form
          submit={t('account.code.make')}
          onSubmit={(value) => replaceRecoveryCode(name, value('password'))}
        >
          <HiddenUsernameField name={name} />
          <PasswordField label={t('account.password')} name="password" />
        </Form>
      )}
    </section>
  );
}
