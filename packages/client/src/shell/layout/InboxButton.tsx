import type { ReactNode } from 'react';
import { Icon } from '../../base/art/Icon.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { isWaiting } from '../inbox/entries.ts';
import { inboxOpenStore } from '../inbox/state.ts';
import { useEntries } from '../inbox/useEntries.ts';
import './inbox-button.css';

/** Opens the inbox. Renders nothing while the inbox is empty. */
export function InboxButton(): ReactNode {
  const t = useT();
  const entries = useEntries();
  const count = entries.filter(isWaiting).length;
  if (entries.length === 0) return null;
  return (
    <button
      className="button button--quiet button--icon inbox-button"
      aria-label={t('inbox.open', { count })}
      onClick={() => inboxOpenStore.set(true)}
    >
      <Icon name="bell" />
      {count > 0 && <span className="inbox-count" data-count={count} />}
    </button>
  );
}
