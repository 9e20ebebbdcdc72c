import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../base/art/Icon.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { useUser } from '../../api/index.ts';
import './account-link.css';

export function AccountLink(): ReactElement {
  const t = useT();
  const user = useUser();
  const name = user?.kind === 'account' ? user.name : null;
  return (
    <Link
      href="/account"
      className="button button--quiet account-link"
      data-signed-in={name !== null}
      aria-label={name ? t('account.link', { name }) : t('account.signIn')}
    >
      <Icon name="user" />
      <span>{name ?? t('account.signIn')}</span>
    </Link>
  );
}
