import { useId, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../base/art/Icon.tsx';
import { useTapGuard } from '../../base/browser/tap-guard.ts';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { isWaiting, type Entry } from '../../shell/inbox/entries.ts';
import { useGoToMatch } from '../../shell/inbox/useGoToMatch.ts';
import { useSecondMatchWarning } from '../../shell/layout/useSecondMatchWarning.tsx';
import { useAction } from '../../shell/session/useAction.ts';
import { getEntryControls, type Command } from './controls.ts';
import { BotMatchOffer, EntryTimer } from './EntryTimer.tsx';
import { ICONS, formatEntry } from './entry-text.ts';
import './inbox.css';

export interface EntryRowProps {
  entry: Entry;
  /** The row's index. When it changes, the row briefly ignores pointer events. */
  position: number;
  /** Hides an entry from the bar when it has no `remove` command. */
  onSnooze?: () => void;
  /** Rendered after the details. */
  extra?: ReactNode;
  /** Renders the headline. The default is plain text. */
  Headline?: ComponentType<{ entry: Entry; text: string }>;
}

/** One inbox entry, shared by the bar, the inbox dialog and the home page. */
export function EntryRow({ entry, position, onSnooze, extra, Headline }: EntryRowProps): ReactElement {
  const t = useT();
  const textId = useId();
  const { run, busy, error } = useAction();
  const row = useTapGuard<HTMLLIElement>(position);
  const { headline, details } = formatEntry(t, entry);
  const { open, accept, decline, remove } = getEntryControls(entry, useGoToMatch());
  const { confirmStart, dialog } = useSecondMatchWarning();
  const clock =
    'challenge' in entry ? entry.challenge.clock : 'match' in entry ? entry.match.settings.clock : 'none';
  const isUrgent = entry.kind === 'live' || entry.kind === 'turn';

  const renderButton = (
    { label, run: execute }: Command,
    className: string,
    content?: ReactNode,
  ): ReactElement => (
    <button
      className={`button ${className}`}
      aria-label={content ? t(label) : undefined}
      title={content ? t(label) : undefined}
      aria-describedby={textId}
      aria-disabled={busy}
      onClick={() => (execute === accept?.run ? confirmStart(clock, () => run(execute)) : run(execute))}
    >
      {content ?? t(label)}
    </button>
  );
  const snoozeCommand: Command | undefined =
    onSnooze && entry.kind !== 'live'
      ? { label: 'inbox.putAside', run: () => Promise.resolve(onSnooze()) }
      : undefined;
  const closeCommand = remove ?? snoozeCommand;

  return (
    <li
      ref={row}
      className="inbox-row"
      data-kind={entry.kind}
      data-waiting={isWaiting(entry)}
      data-match={'match' in entry ? entry.match.id : undefined}
    >
      {entry.kind === 'search' ? <span className="spinner" /> : <Icon name={ICONS[entry.kind]} />}
      <div className="inbox-row__text">
        <p className="inbox-row__headline">
          <strong id={textId}>{Headline ? <Headline entry={entry} text={headline} /> : headline}</strong>{' '}
          <EntryTimer entry={entry} />
        </p>
        <p className="inbox-row__details">
          <span className="hint">{details.join(' · ')}</span>
          {extra}
        </p>
        <ErrorMessage text={error} />
      </div>
      {entry.kind === 'search' && <BotMatchOffer seek={entry.seek} />}
      {open && (
        <Link
          href={open.href}
          className={`button ${isUrgent ? 'button--primary' : ''}`}
          aria-describedby={textId}
        >
          {t(open.label)}
        </Link>
      )}
      {accept && (
        <div className="inbox-row__answers">
          {renderButton(accept, 'button--primary')}
          {decline && renderButton(decline, '')}
        </div>
      )}
      {closeCommand && renderButton(closeCommand, 'button--quiet button--icon', <Icon name="close" />)}
      {dialog}
    </li>
  );
}
