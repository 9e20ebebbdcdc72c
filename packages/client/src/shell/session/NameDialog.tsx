import { MAX_NAME_LENGTH } from '@evr/protocol';
import { useState, type FormEvent, type ReactElement } from 'react';
import { Dialog } from '../../base/design/Dialog.tsx';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { setGuestName, useUser } from '../../api/index.ts';
import { useAction } from './useAction.ts';

export function NameDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useT();
  const [name, setName] = useState(useUser()?.name ?? '');
  const { run, busy, error } = useAction();

  function handleSubmit(event: FormEvent): void {
    event.preventDefault();
    run(() => setGuestName(name).then(onClose));
  }

  return (
    <Dialog title={t('name.title')} onClose={onClose}>
      <form className="stack" onSubmit={handleSubmit}>
        <label className="field">
          {t('name.label')}
          <input
            required
            data-autofocus
            autoComplete="nickname"
            dir="auto"
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
          <span className="hint">{t('name.hint', { max: MAX_NAME_LENGTH })}</span>
        </label>
        <ErrorMessage text={error} />
        <button className="button button--primary" aria-disabled={busy}>
          {t('name.save')}
        </button>
      </form>
    </Dialog>
  );
}
