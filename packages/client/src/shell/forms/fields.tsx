import {
  MAX_USERNAME_LENGTH,
  MIN_PASSWORD_LENGTH,
  MIN_USERNAME_LENGTH,
  normalizeUsername,
  findUsernameViolation,
} from '@evr/protocol';
import { useId, useState, type InputHTMLAttributes, type ReactElement, type ReactNode } from 'react';
import { Icon } from '../../base/art/Icon.tsx';
import { useT } from '../../base/i18n/useT.ts';
import './fields.css';

interface FieldProps extends InputHTMLAttributes<HTMLInputElement> {
  label: string;
  hint?: string;
  /** Returns an error message for `text`, or null if it is valid. */
  validate?: (text: string) => string | null;
  children?: ReactNode;
}

/** A required input without autocorrection. A validation error is shown after blur. */
export function Field({ label, hint, validate, children, ...input }: FieldProps): ReactElement {
  const id = useId();
  const [error, setError] = useState<string | null>(null);

  function validateInput(element: HTMLInputElement, show: boolean): void {
    const message = (element.value && validate?.(element.value)) || null;
    element.setCustomValidity(message ?? '');
    if (show) setError(message);
  }

  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="account-field">
        <input
          id={id}
          required
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          aria-invalid={error !== null}
          aria-describedby={`${id}-hint`}
          onChange={({ currentTarget }) => validateInput(currentTarget, error !== null)}
          onBlur={({ currentTarget }) => validateInput(currentTarget, true)}
          {...input}
        />
        {children}
      </div>
      <span id={`${id}-hint`} className={`hint ${error ? 'account-field__fault' : ''}`} aria-live="polite">
        {error ?? hint}
      </span>
    </div>
  );
}

/** An input for a new username, validated like on the server. */
export function NewNameField(props: Omit<FieldProps, 'check' | 'hint'>): ReactElement {
  const t = useT();
  const limits = { min: MIN_USERNAME_LENGTH, max: MAX_USERNAME_LENGTH };
  const validate = (text: string): string | null => {
    const error = findUsernameViolation(normalizeUsername(text));
    return error && t(`account.name.${error}`, limits);
  };
  return <Field hint={t('account.name.hint', limits)} validate={validate} {...props} />;
}

export function PasswordField({
  label,
  name,
  isNew,
}: {
  label: string;
  name: string;
  isNew?: boolean;
}): ReactElement {
  const t = useT();
  const [shown, setShown] = useState(false);
  const hint = isNew ? t('account.password.hint', { min: MIN_PASSWORD_LENGTH }) : undefined;
  return (
    <Field
      label={label}
      name={name}
      type={shown ? 'text' : 'password'}
      autoComplete={isNew ? 'new-password' : 'current-password'}
      hint={hint}
      validate={(text) => (hint && [...text].length < MIN_PASSWORD_LENGTH ? hint : null)}
    >
      <button
        type="button"
        className="button button--quiet button--icon"
        aria-label={t('account.password.show')}
        aria-pressed={shown}
        onClick={() => setShown(!shown)}
      >
        <Icon name="eye" />
      </button>
    </Field>
  );
}

/** A hidden username input, which password managers use to identify the account. */
export const HiddenUsernameField = ({ name }: { name: string }): ReactElement => (
  <input hidden readOnly name="username" autoComplete="username" value={name} />
);
