import type { Person } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { callApi } from '../../api/index.ts';
import { Icon } from '../../base/art/Icon.tsx';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { getLastTerms, sendChallenge } from '../../features/pairing/index.ts';
import { useEntries } from '../../shell/inbox/useEntries.ts';
import { useAction } from '../../shell/session/useAction.ts';

interface ChallengeFriendProps {
  friend: Person;
  onChooseTerms: () => void;
}

/** Sends a challenge with the last terms, or withdraws the pending one, which the inbox bar may not be showing. */
export function ChallengeFriend({ friend, onChooseTerms }: ChallengeFriendProps): ReactElement {
  const t = useT();
  const { run, busy, error } = useAction();
  const { id, name, presence } = friend;
  const sent = useEntries()
    .flatMap((entry) => (entry.kind === 'ownChallenge' ? entry.challenge : []))
    .find(({ to }) => to.id === id);
  // The response may be lost. Suppress the error if the inbox shows that the request succeeded.
  const [awaited, setAwaited] = useState<'sent' | 'withdrawn' | null>(null);
  if (awaited === (sent ? 'sent' : 'withdrawn')) setAwaited(null);
  function toggleChallenge(): Promise<unknown> {
    setAwaited(sent ? 'withdrawn' : 'sent');
    return sent
      ? callApi('DELETE /challenges/:id', { params: { id: sent.id } })
      : sendChallenge(id, getLastTerms(presence !== 'offline'), true);
  }
  const termsLabel = t('people.challenge.terms', { name });
  return (
    <>
      <button className="button" data-once aria-disabled={busy} onClick={() => run(toggleChallenge)}>
        {t(sent ? 'people.challenge.withdraw' : 'pairing.challenge')}
        <span className="visually-hidden"> {name}</span>
      </button>
      <button
        className="button button--quiet button--icon"
        aria-label={termsLabel}
        title={termsLabel}
        onClick={onChooseTerms}
      >
        <Icon name="settings" />
      </button>
      <ErrorMessage text={awaited && error} />
    </>
  );
}
