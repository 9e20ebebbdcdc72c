import type { User } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { downloadFile } from '../../base/browser/download.ts';
import { Icon } from '../../base/art/Icon.tsx';
import { Dialog } from '../../base/design/Dialog.tsx';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { callApi } from '../../api/index.ts';
import { useAction } from '../../shell/session/useAction.ts';
import { HiddenUsernameField, PasswordField } from '../../shell/forms/fields.tsx';
import { Form } from '../../shell/forms/Form.tsx';
import { deleteCurrentUser } from './sign-in.ts';

const downloadData = async (): Promise<void> =>
  downloadFile('empire-vs-rebellion-data.json', JSON.stringify(await callApi('GET /me/data'), null, 2));

/** Data export and deletion, for both guests and accounts. */
export function OwnData({ user, onDeleted }: { user: User; onDeleted: () => void }): ReactElement {
  const t = useT();
  const [deleting, setDeleting] = useState(false);
  const { run, busy, error } = useAction();
  const title = t(`account.delete.${user.kind}`);
  return (
    <section className="panel stack">
      <h2>{t('account.data')}</h2>
      <div className="menu">
        <Link href="/privacy" className="button button--quiet">
          <Icon name="info" />
          {t('privacy.title')}
        </Link>
        <button className="button button--quiet" aria-disabled={busy} onClick={() => run(downloadData)}>
          <Icon name="download" />
          {t('account.download')}
        </button>
        <button className="button button--quiet account-delete" onClick={() => setDeleting(true)}>
          <Icon name="trash" />
          {title}
        </button>
      </div>
      <ErrorMessage text={error} />
      {deleting && (
        <Dialog title={title} onClose={() => setDeleting(false)}>
          <p>{t('account.delete.text')}</p>
          <Form
            danger
            submit={t('account.delete.confirm')}
            onSubmit={(getField) => deleteCurrentUser(getField('password')).then(onDeleted)}
          >
            {user.kind === 'account' && (
              <>
                <HiddenUsernameField name={user.name} />
                <PasswordField label={t('account.password')} name="password" />
              </>
            )}
          </Form>
        </Dialog>
      )}
    </section>
  );
}
