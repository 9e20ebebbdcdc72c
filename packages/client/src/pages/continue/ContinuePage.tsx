import { useCallback, useEffect, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useQuery } from '@tanstack/react-query';
import { QueryStatus } from '../../shell/session/QueryStatus.tsx';
import { getMatchPath } from '../../base/browser/urls.ts';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { parseLink, switchToGuest, type ContinueLink } from '../../features/devices/index.ts';
import { Field } from '../../shell/forms/fields.tsx';
import { Form } from '../../shell/forms/Form.tsx';
import { Page } from '../../shell/layout/Page.tsx';
import { callApi, getErrorCode, queryClient, sendRequest, useUser } from '../../api/index.ts';

interface OfferProps {
  link: ContinueLink;
  onExpired: () => void;
}

/** Requires a click, so that neither a link preview nor a stranger's link changes the session without consent. */
function Offer({ link: { code, match }, onExpired }: OfferProps): ReactElement | null {
  const t = useT();
  const user = useUser();
  const [, navigate] = useLocation();
  const query = useQuery(
    {
      queryKey: ['POST /device-links/owner', code],
      queryFn: () => sendRequest('POST /device-links/owner', { body: { code } }),
      // After a login whose response was lost, the link is spent, but the login can still be repeated.
      staleTime: ({ state }) => (state.data ? 'static' : 0),
      gcTime: 0,
    },
    queryClient,
  );
  const owner = query.data?.user;
  const isExpired = getErrorCode(query.error) === 'notFound';
  useEffect(() => void (isExpired && onExpired()), [isExpired, onExpired]);

  async function redeemLink(): Promise<void> {
    try {
      if (owner?.id !== user?.id)
        await switchToGuest(await callApi('POST /device-links/login', { body: { code } }));
      navigate(match ? getMatchPath(match) : '/', { replace: true });
    } catch (error) {
      if (getErrorCode(error) !== 'notFound') throw error;
      onExpired();
    }
  }

  if (!owner) return isExpired ? null : <QueryStatus query={query} />;
  return (
    <Form submit={t('devices.enter', { name: owner.name })} onSubmit={redeemLink}>
      <p>{t('devices.offer', { name: owner.name })}</p>
      {user && user.id !== owner.id && (
        <p className="hint">{t(`devices.replaces.${user.kind}`, { name: user.name })}</p>
      )}
    </Form>
  );
}

/** Redeems a guest's device link. The link can also be pasted, because links do not open an installed iOS app. */
export default function ContinuePage(): ReactElement {
  const t = useT();
  const [link, setLink] = useState<ContinueLink | 'spent' | null>(() => parseLink(location.href));
  const onExpired = useCallback(() => setLink('spent'), []);
  useEffect(() => {
    const handleHashChange = (): void => setLink(parseLink(location.href));
    addEventListener('hashchange', handleHashChange);
    return () => removeEventListener('hashchange', handleHashChange);
  }, []);

  return (
    <Page title={t('devices.title')} narrow>
      <div className="panel stack">
        {link && link !== 'spent' ? (
          <Offer key={link.code} link={link} onExpired={onExpired} />
        ) : (
          <Form
            submit={t('devices.open')}
            onSubmit={async (getField) => setLink(parseLink(getField('link')))}
          >
            <ErrorMessage text={link && t('devices.spent')} />
            <Field
              label={t('devices.paste')}
              hint={t('devices.paste.hint')}
              name="link"
              autoComplete="off"
              validate={(text) => (parseLink(text) ? null : t('devices.notALink'))}
            />
          </Form>
        )}
      </div>
    </Page>
  );
}
