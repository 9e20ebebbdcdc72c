import { useState, type ReactElement } from 'react';
import { Icon } from '../../base/art/Icon.tsx';
import { Dialog } from '../../base/design/Dialog.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { flushProgress } from '../../features/progress/index.ts';
import type { Action } from '../../shell/session/useAction.ts';
import { signOut } from './sign-in.ts';

type Scope = Parameters<typeof signOut>[0];

/** Uploads solo progress before signing out, and asks for confirmation if some remains unsynced. */
export function SignOutButtons({ run, busy }: Pick<Action, 'run' | 'busy'>): ReactElement {
  const t = useT();
  const [warning, setWarning] = useState<{ scope: Scope; count: number } | null>(null);

  async function syncAndSignOut(scope: Scope): Promise<void> {
    const count = await flushProgress();
    if (count > 0) setWarning({ scope, count });
    else await signOut(scope);
  }

  function confirmSignOut(scope: Scope): void {
    setWarning(null);
    run(() => signOut(scope));
  }

  return (
    <>
      {(['here', 'everywhere'] as const).map((scope) => (
        <button
          key={scope}
          className="button button--quiet"
          aria-disabled={busy}
          onClick={() => run(() => syncAndSignOut(scope))}
        >
          <Icon name={scope === 'here' ? 'back' : 'globe'} />
          {t(`account.signOut.${scope}`)}
        </button>
      ))}
      {warning && (
        <Dialog title={t('progress.signOut.title')} onClose={() => setWarning(null)}>
          <p>{t('progress.signOut.text', { count: warning.count })}</p>
          <div className="stack">
            <button className="button button--primary" onClick={() => setWarning(null)}>
              {t('progress.signOut.cancel')}
            </button>
            <button className="button" onClick={() => confirmSignOut(warning.scope)}>
              {t('progress.signOut.confirm')}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
