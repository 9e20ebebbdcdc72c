import type { Seat } from '@evr/protocol';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Dialog } from '../../base/design/Dialog.tsx';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';
import type { Entry } from '../../shell/inbox/entries.ts';
import { inboxOpenStore, markRead } from '../../shell/inbox/state.ts';
import { useEntries } from '../../shell/inbox/useEntries.ts';
import { addBlock } from '../../shell/players/blocks.ts';
import { useAction } from '../../shell/session/useAction.ts';
import { EntryList } from './EntryList.tsx';
import { LinkedHeadline } from './LinkedHeadline.tsx';

const close = (): void => inboxOpenStore.set(false);

function BlockDialog({ seat, onClose }: { seat: Seat; onClose: () => void }): ReactElement {
  const t = useT();
  const { run, busy, error } = useAction();
  return (
    <Dialog title={t('inbox.block.title', { name: seat.name })} onClose={onClose}>
      <p>{t('inbox.block.text')}</p>
      <ErrorMessage text={error} />
      <div className="actions">
        <button className="button" data-autofocus onClick={onClose}>
          {t('app.cancel')}
        </button>
        <button
          className="button button--danger"
          aria-disabled={busy}
          onClick={() => run(() => addBlock(seat).then(onClose))}
        >
          {t('moderation.block')}
        </button>
      </div>
    </Dialog>
  );
}

/** Lists all inbox entries. It closes on navigation. */
export default function InboxDialog(): ReactElement {
  const t = useT();
  const entries = useEntries();
  const [path] = useLocation();
  const openedAt = useRef(path);
  const [blocking, setBlocking] = useState<Seat>();
  const { run, busy, error } = useAction();
  const unread = entries.flatMap((entry) =>
    entry.kind === 'result' || entry.kind === 'chat' ? entry.match.id : [],
  );

  useEffect(() => {
    if (path !== openedAt.current) close();
  }, [path]);

  function renderBlockButton(entry: Entry): ReactNode {
    const sender =
      entry.kind === 'challenge' ? entry.challenge.from : entry.kind === 'request' && entry.item.from;
    return (
      sender && (
        <button className="link-button" onClick={() => setBlocking(sender)}>
          {t('inbox.block')}
        </button>
      )
    );
  }

  return (
    <Dialog title={t('inbox.title')} onClose={close} className="inbox-dialog">
      {entries.length === 0 && <Status kind="empty">{t('inbox.empty')}</Status>}
      <EntryList entries={entries} renderExtra={renderBlockButton} Headline={LinkedHeadline} />
      <ErrorMessage text={error} />
      {unread.length > 1 && (
        <button
          className="button"
          aria-disabled={busy}
          onClick={() => run(() => markRead({ matches: unread }))}
        >
          {t('inbox.markAllRead')}
        </button>
      )}
      {blocking && <BlockDialog seat={blocking} onClose={() => setBlocking(undefined)} />}
    </Dialog>
  );
}
