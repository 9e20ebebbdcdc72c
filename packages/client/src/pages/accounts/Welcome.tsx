import { MODERATION_KEPT_DAYS, type User } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { Link, useSearch } from 'wouter';
import { Icon, type IconName } from '../../base/art/Icon.tsx';
import { Segmented } from '../../base/design/Segmented.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { readPreference } from '../../base/browser/preferences.ts';
import { Field, NewNameField, PasswordField } from '../../shell/forms/fields.tsx';
import { Form } from '../../shell/forms/Form.tsx';
import { recoverAccount, registerAccount, signIn } from './sign-in.ts';
import { useSite } from '../../api/index.ts';

type AuthMode = 'register' | 'signIn' | 'recover';

const BENEFITS: readonly { name: string; icon: IconName }[] = [
  { name: 'rating', icon: 'trophy' },
  { name: 'devices', icon: 'globe' },
  { name: 'noMail', icon: 'lock' },
];

const isNameFixed = ({ mutedUntil, renamedAt }: User): boolean =>
  mutedUntil !== undefined ||
  Date.parse(renamedAt ?? '') + MODERATION_KEPT_DAYS * 24 * 3_600_000 > Date.now();

interface WelcomeProps {
  guest: User | null;
  /** Not called after registration or recovery, where a new recovery code is shown first. */
  onSignedIn: () => void;
}

/** The forms for registration, sign-in and recovery. */
export function Welcome({ guest, onSignedIn }: WelcomeProps): ReactElement {
  const t = useT();
  const { membersOnly } = useSite();
  const returning = new URLSearchParams(useSearch()).has('returning');
  const [mode, setMode] = useState<AuthMode>(() =>
    returning || readPreference('device', '') || (membersOnly && !guest) ? 'signIn' : 'register',
  );
  const name = { label: t('account.name'), name: 'username', autoComplete: 'username' };
  const guestNote = guest && (
    <p className="hint">
      {t(mode === 'register' ? 'account.guestKeeps' : 'account.guestLeaves', { name: guest.name })}
    </p>
  );

  return (
    <div className="account-welcome">
      <div className="panel stack">
        <Segmented
          label={t('account.way')}
          hideLabel
          options={(['register', 'signIn'] as const).map((value) => ({
            value,
            label: t(`account.${value}`),
          }))}
          value={mode === 'recover' ? 'signIn' : mode}
          onChange={setMode}
        />
        {mode === 'register' && (
          <Form
            submit={t('account.create')}
            onSubmit={(getField) => registerAccount(getField('username'), getField('password'))}
          >
            {guest && isNameFixed(guest) ? (
              <Field {...name} readOnly value={guest.name} hint={t('account.name.fixed')} />
            ) : (
              <NewNameField {...name} />
            )}
            <PasswordField label={t('account.password')} name="password" isNew />
            {guestNote}
          </Form>
        )}
        {mode === 'signIn' && (
          <Form
            submit={t('account.signIn')}
            onSubmit={(getField) => signIn(getField('username'), getField('password')).then(onSignedIn)}
          >
            <Field {...name} />
            <PasswordField label={t('account.password')} name="password" />
            {guestNote}
          </Form>
        )}
        {mode === 'recover' && (
          <Form
            submit={t('account.recover')}
            onSubmit={(getField) =>
              recoverAccount(getField('username'), getField('code'), getField('password'))
            }
          >
            <Field {...name} autoFocus />
            <Field label={t('account.code')} name="code" autoComplete="off" hint={t('account.code.hint')} />
            <PasswordField label={t('account.password.new')} name="password" isNew />
            {guestNote}
          </Form>
        )}
        {mode !== 'register' && (
          <button className="link-button" onClick={() => setMode(mode === 'signIn' ? 'recover' : 'signIn')}>
            {t(mode === 'signIn' ? 'account.forgot' : 'account.remembered')}
          </button>
        )}
      </div>
      <div className="stack">
        <ul className="account-perks">
          {BENEFITS.map(({ name, icon }) => (
            <li key={name}>
              <Icon name={icon} />
              <span>
                <strong>{t(`account.perk.${name}`)}</strong>{' '}
                <span className="hint">{t(`account.perk.${name}.hint`)}</span>
              </span>
            </li>
          ))}
        </ul>
        <Link href="/privacy" className="account-privacy">
          {t('privacy.title')}
        </Link>
      </div>
    </div>
  );
}
