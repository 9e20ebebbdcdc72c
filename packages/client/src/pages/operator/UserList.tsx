import { MAX_NAME_LENGTH, type ListedUser, type ResetCode } from '@evr/protocol';
import { useDeferredValue, useState, type ReactElement } from 'react';
import { callApi, PAGE_SIZE, pageByCursor, useApiPages } from '../../api/index.ts';
import { toSiteUrl } from '../../base/browser/urls.ts';
import { Dialog } from '../../base/design/Dialog.tsx';
import { ShareLink } from '../../base/design/ShareLink.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { ModerateButton, SubjectName } from '../../features/moderation/index.ts';
import { Form } from '../../shell/forms/Form.tsx';
import { PagedList } from '../../shell/session/PagedList.tsx';

function ResetDialog({
  user: { id, name },
  onClose,
}: {
  user: ListedUser;
  onClose: () => void;
}): ReactElement {
  const t = useT();
  const [reset, setReset] = useState<ResetCode>();
  const createResetCode = (): Promise<void> =>
    callApi('POST /moderation/users/:id/reset', { params: { id } }).then(setReset);
  return (
    <Dialog title={t('operator.reset.title', { name })} onClose={onClose}>
      <p>{t('operator.reset.text')}</p>
      {reset ? (
        <ShareLink
          url={toSiteUrl(`/reset#${new URLSearchParams({ name, code: reset.code })}`)}
          label={t('operator.reset')}
          message={t('account.reset.title')}
          primary
        />
      ) : (
        <Form submit={t('operator.reset.make')} onSubmit={createResetCode} />
      )}
    </Dialog>
  );
}

function UserRow({ user }: { user: ListedUser }): ReactElement {
  const t = useT();
  const [resetting, setResetting] = useState(false);
  return (
    <li className="panel report report--record">
      <div>
        <div className="report__line">
          <SubjectName subject={user} />
          {user.moderator && <span className="tag">{t('profile.moderator')}</span>}
        </div>
        <p className="hint">{t('profile.since', { at: new Date(user.createdAt) })}</p>
      </div>
      {!user.moderator && (
        <div className="actions">
          {user.kind === 'account' && (
            <button className="button" onClick={() => setResetting(true)}>
              {t('operator.reset')} <span className="visually-hidden">{user.name}</span>
            </button>
          )}
          <ModerateButton subject={user} />
        </div>
      )}
      {resetting && <ResetDialog user={user} onClose={() => setResetting(false)} />}
    </li>
  );
}

export function UserList(): ReactElement {
  const t = useT();
  const [text, setText] = useState('');
  const q = useDeferredValue(text.trim());
  const query = useApiPages(
    'GET /moderation/users',
    { query: { q: q || undefined, limit: PAGE_SIZE } },
    pageByCursor(({ users }) => users),
  );
  return (
    <>
      <label className="field">
        {t('operator.search')}
        <input
          type="search"
          maxLength={MAX_NAME_LENGTH}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <PagedList
        query={query}
        getItems={({ users }) => users}
        className="report-list"
        empty={t('operator.nobody')}
      >
        {(user) => <UserRow user={user} />}
      </PagedList>
    </>
  );
}
