import type { FormEvent, ReactElement, ReactNode } from 'react';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useAction } from '../session/useAction.ts';

interface FormProps {
  submit: string;
  danger?: boolean;
  /** For a form beside the screen's main action. */
  secondary?: boolean;
  /** Receives a function that returns a field's value by name. */
  onSubmit: (getField: (name: string) => string) => Promise<unknown>;
  children?: ReactNode;
}

/** A form with uncontrolled fields, read on submit so that autofilled values are included. */
export function Form({ submit, danger, secondary, onSubmit, children }: FormProps): ReactElement {
  const { run, busy, error } = useAction();

  function handleSubmit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    run(() => onSubmit((name) => String(fields.get(name) ?? '')));
  }

  return (
    <form className="stack" method="post" onSubmit={handleSubmit}>
      {children}
      <ErrorMessage text={error} />
      <button
        className={secondary ? 'button' : `button button--${danger ? 'danger' : 'primary'}`}
        aria-disabled={busy}
      >
        {submit}
      </button>
    </form>
  );
}
