import { useEffect, useState, type ReactNode } from 'react';
import { Icon } from '../../base/art/Icon.tsx';
import { Dialog } from '../../base/design/Dialog.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { ChatPanel } from './ChatPanel.tsx';
import { getLineText, type Chat } from './useChat.ts';

const PREVIEW_MS = 4000;

/** Opens the chat in a dialog when it is not docked. A new line is previewed for `PREVIEW_MS`. */
export function ChatButton({ chat }: { chat: Chat }): ReactNode {
  const t = useT();
  const [open, setOpen] = useState(false);
  const [previewedId, setPreviewedId] = useState<string>();
  const newest = chat.unread.at(-1);
  const failed = chat.outgoing.some(({ failure }) => failure);
  const newestId = newest?.id;

  useEffect(() => {
    if (!newestId) return;
    const timer = setTimeout(() => setPreviewedId(newestId), PREVIEW_MS);
    return () => clearTimeout(timer);
  }, [newestId]);

  if (chat.docked && !open) return null;
  return (
    <>
      <button
        className="button button--quiet button--icon"
        aria-label={t(chat.muted ? 'chat.open.muted' : failed ? 'chat.open.unsent' : 'chat.open', {
          count: chat.unread.length,
        })}
        onClick={() => setOpen(true)}
      >
        <Icon name="chat" />
        {(newest || failed) && <span className="chat-unread" data-failed={failed || undefined} />}
        {chat.muted && <Icon name="ban" className="chat-muted" />}
      </button>
      <div className="chat-peek" role="status">
        {newest && newest.id !== previewedId && !open && (
          <p data-side={newest.from.side ?? undefined}>
            <bdi className="chat__player">{newest.from.name}</bdi> <bdi>{getLineText(t, newest)}</bdi>
          </p>
        )}
      </div>
      {open && (
        <Dialog title={t('chat.title')} className="chat-dialog" onClose={() => setOpen(false)}>
          <ChatPanel chat={chat} />
        </Dialog>
      )}
    </>
  );
}
