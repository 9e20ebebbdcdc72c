import { useEffect, useState, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { Field } from '../../shell/forms/fields.tsx';
import { Form } from '../../shell/forms/Form.tsx';
import { Page } from '../../shell/layout/Page.tsx';
import { SiteContact } from '../../shell/layout/SiteContact.tsx';
import { getSignInPath } from '../../shell/players/paths.ts';
import {
  callApi,
  ensureSession,
  formatError,
  getSession,
  setSession,
  useLostSession,
  useSite,
  useUser,
} from '../../api/index.ts';

async function redeemInvite(invite: string): Promise<void> {
  const session = getSession();
  if (session) setSession({ ...session, ...(await callApi('POST /me/invitations', { body: { invite } })) });
  else await ensureSession({ invite });
  // Remove the code from the address bar, so that a copied URL does not include it.
  const url = new URL(location.href);
  url.searchParams.delete('invite');
  history.replaceState(history.state, '', url);
}

/** Replaces each page that the user is not admitted to, until they have entered the invite code or signed in. */
export default function MembersOnlyPage(): ReactElement {
  const t = useT();
  const { contact } = useSite();
  const user = useUser();
  const tournamentId = user?.visitorOf?.at(-1);
  const [path] = useLocation();
  // No guest is created automatically for a user whom a moderator has closed.
  const isClosed = useLostSession()?.reason === 'closed';
  const [invite] = useState(
    !isClosed && (new URLSearchParams(location.search).get('invite') ?? /^\/t\/(\w+)/.exec(path)?.[1]),
  );
  const [failure, setFailure] = useState<unknown>();
  const [typed, setTyped] = useState(false);
  const [isRedeeming, setRedeeming] = useState(Boolean(invite));

  useEffect(
    () =>
      void (
        invite &&
        redeemInvite(invite)
          .catch(setFailure)
          .finally(() => setRedeeming(false))
      ),
    [invite],
  );

  return (
    <Page title={t('members.title')} narrow>
      {isRedeeming ? (
        <Status kind="loading" />
      ) : (
        <div className="panel stack">
          {tournamentId && (
            <Link href={`/t/${tournamentId}`} className="button">
              {t('members.backToTournament')}
            </Link>
          )}
          <p>{t(tournamentId ? 'members.visitor' : 'members.text')}</p>
          <ErrorMessage text={failure && !typed ? formatError(t, failure) : null} />
          <Form
            submit={t('members.enter')}
            onSubmit={(getField) => redeemInvite(getField('invite')).finally(() => setTyped(true))}
          >
            <Field label={t('members.code')} name="invite" autoComplete="off" />
          </Form>
          {user?.kind !== 'account' && (
            <Link href={getSignInPath(path)} className="button">
              {t('members.signIn')}
            </Link>
          )}
          {contact && (
            <p className="hint">
              {t('members.ask')} <SiteContact />
            </p>
          )}
        </div>
      )}
    </Page>
  );
}
