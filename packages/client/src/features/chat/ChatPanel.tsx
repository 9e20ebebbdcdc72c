import { MAX_CHAT_LENGTH, PHRASES, type ChatLine } from '@evr/protocol';
import { useEffect, useRef, type FormEvent, type ReactElement } from 'react';
import { Icon } from '../../base/art/Icon.tsx';
import { useStore } from '../../base/browser/store.ts';
import { useAutoScroll } from '../../base/browser/useAutoScroll.ts';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { NameLink } from '../../shell/players/NameLink.tsx';
import { SeatMark } from '../../shell/players/SeatMark.tsx';
import { formatError } from '../../api/index.ts';
import { useAction } from '../../shell/session/useAction.ts';
import { toSingleLine, type OutgoingMessage } from './outbox.ts';
import { getLineText, type Chat } from './useChat.ts';
import { useScrollAnchor } from './useScrollAnchor.ts';
import './chat.css';

function OutgoingLine({
  line: { request, failure },
  chat,
}: {
  line: OutgoingMessage;
  chat: Pick<Chat, 'outbox'>;
}): ReactElement {
  const t = useT();
  return (
    <div className="chat__outgoing">
      <p>
        <bdi>{getLineText(t, request)}</bdi> <small>{t(failure ? 'chat.unsent' : 'chat.sending')}</small>
      </p>
      {failure && (
        <>
          <ErrorMessage text={formatError(t, failure.cause)} />
          <button className="link-button" onClick={() => chat.outbox.retry(request.key)}>
            {t('chat.retry')}
          </button>
          <button className="link-button" onClick={() => chat.outbox.remove(request.key)}>
            {t('chat.discard')}
          </button>
        </>
      )}
    </div>
  );
}

interface ChatLinesProps {
  chat: Pick<Chat, 'lines' | 'loadEarlier' | 'outgoing' | 'outbox'> &
    Partial<Pick<Chat, 'muted' | 'isSpectatorOnly' | 'arePlayersHidden'>>;
  /** Returns the role label shown after the author's name, or false for none. */
  getRole: (speaker: ChatLine['from']) => string | false;
}

export function ChatLines({ chat, getRole }: ChatLinesProps): ReactElement {
  const t = useT();
  const list = useAutoScroll();
  useScrollAnchor(list);
  const sending = chat.outgoing.at(-1)?.request.key;
  useEffect(() => {
    if (sending) list.current?.scrollTo(0, list.current.scrollHeight);
  }, [sending, list]);

  const { run, busy, error } = useAction();
  const { loadEarlier } = chat;
  function showEarlierLines(): void {
    // Move focus first: the button scrolls out of view or unmounts.
    list.current?.focus({ preventScroll: true });
    if (loadEarlier) run(loadEarlier);
  }

  const empty = chat.lines.length + chat.outgoing.length === 0 && !loadEarlier;
  const note = chat.muted
    ? 'chat.mutedNote'
    : chat.isSpectatorOnly
      ? 'chat.apart'
      : empty
        ? 'chat.empty'
        : null;
  return (
    <div ref={list} className="chat__lines" role="log" aria-label={t('chat.messages')} tabIndex={0}>
      <div>
        {chat.arePlayersHidden && <p className="hint">{t('chat.private')}</p>}
        {note && <p className="hint">{t(note)}</p>}
        {loadEarlier && (
          <button className="link-button" aria-disabled={busy} onClick={showEarlierLines}>
            {t(busy ? 'app.loading' : 'chat.earlier')}
          </button>
        )}
        {loadEarlier && error && <ErrorMessage text={error} />}
        {chat.lines.map((line) => (
          <p key={line.id} className="chat__line" data-side={line.from.side ?? undefined}>
            <NameLink className={line.from.side ? 'chat__player' : 'chat__spectator'} seat={line.from} />{' '}
            <SeatMark seat={line.from} />
            <span className="hint"> {getRole(line.from)}</span> <bdi>{getLineText(t, line)}</bdi>
          </p>
        ))}
        {chat.outgoing.map((line) => (
          <OutgoingLine key={line.request.key} line={line} chat={chat} />
        ))}
      </div>
    </div>
  );
}

export function ChatForm({ outbox, draft }: Pick<Chat, 'outbox' | 'draft'>): ReactElement {
  const t = useT();
  const text = useStore(draft);

  function handleSubmit(event: FormEvent): void {
    event.preventDefault();
    const line = toSingleLine(text);
    if (line) outbox.add({ text: line });
    draft.set('');
  }

  return (
    <form className="chat__form" onSubmit={handleSubmit}>
      <input
        className="input"
        aria-label={t('chat.write')}
        placeholder={t('chat.write')}
        autoComplete="off"
        enterKeyHint="send"
        dir="auto"
        maxLength={MAX_CHAT_LENGTH}
        value={text}
        onChange={(event) => draft.set(event.target.value)}
      />
      <button className="button button--icon" aria-label={t('chat.send')}>
        <Icon name="forward" />
      </button>
    </form>
  );
}

/** `docked` marks the instance in the table's sidebar, which is visible only on wide screens. */
export function ChatPanel({ chat, docked = false }: { chat: Chat; docked?: boolean }): ReactElement {
  const t = useT();
  const root = useRef<HTMLDivElement>(null);
  const { setDocked, markRead, unread } = chat;

  useEffect(() => {
    if (!docked || !root.current) return;
    const observer = new ResizeObserver(([entry]) => setDocked((entry?.contentRect.width ?? 0) > 0));
    observer.observe(root.current);
    return () => {
      observer.disconnect();
      setDocked(false);
    };
  }, [docked, setDocked]);

  useEffect(() => {
    if (unread.length > 0 && (!docked || chat.docked)) markRead();
  });

  return (
    <div ref={root} className={`chat ${docked ? 'chat--docked' : ''}`}>
      <div className="chat__head">
        {docked && <h2>{t('chat.title')}</h2>}
        <label className="check">
          <input
            type="checkbox"
            checked={chat.muted}
            onChange={(event) => chat.setMuted(event.target.checked)}
          />
          {t('chat.mute')}
        </label>
      </div>
      <ChatLines chat={chat} getRole={({ side }) => !side && t('chat.spectator')} />
      <div className="chat__phrases" role="group" aria-label={t('chat.phrases')}>
        {PHRASES.map((phrase) => (
          <button key={phrase} className="button" onClick={() => chat.outbox.add({ phrase })}>
            {t(`chat.phrase.${phrase}`)}
          </button>
        ))}
      </div>
      <ChatForm outbox={chat.outbox} draft={chat.draft} />
    </div>
  );
}
