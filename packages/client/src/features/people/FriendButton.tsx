import type { Friendship, Person } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { callApi } from '../../api/index.ts';
import { Icon } from '../../base/art/Icon.tsx';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { Confirm } from '../../shell/forms/Confirm.tsx';
import { useAction } from '../../shell/session/useAction.ts';

interface FriendButtonProps {
  person: Pick<Person, 'id' | 'name'>;
  friendship: Friendship;
}

/** Offers the next friendship action: request, withdraw, accept, decline or remove. */
export function FriendButton({ person: { id, name }, friendship }: FriendButtonProps): ReactElement {
  const t = useT();
  const { run, busy, error } = useAction();
  const [ending, setEnding] = useState(false);
  const updateFriendship = (method: 'PUT' | 'DELETE'): Promise<unknown> =>
    callApi(`${method} /me/friends/:id`, { params: { id } });
  const hiddenName = <span className="visually-hidden"> {name}</span>;

  function handleClick(): void {
    if (friendship === 'friends') setEnding(true);
    else run(() => updateFriendship(friendship === 'sent' ? 'DELETE' : 'PUT'));
  }

  return (
    <>
      <button
        className={`button ${friendship === 'received' ? '' : 'button--quiet'}`}
        aria-disabled={busy}
        // Ignore the second click of a double click, which would withdraw the request.
        onClick={({ detail }) => detail < 2 && handleClick()}
      >
        {friendship !== 'sent' && <Icon name={friendship === 'none' ? 'plus' : 'check'} />}
        {t(`friend.${friendship}`)}
        {hiddenName}
      </button>
      {friendship === 'received' && (
        <button
          className="button button--quiet"
          aria-disabled={busy}
          onClick={() => run(() => updateFriendship('DELETE'))}
        >
          {t('friend.decline')}
          {hiddenName}
        </button>
      )}
      <ErrorMessage text={error} />
      {ending && (
        <Confirm
          title={t('friend.end')}
          text={t('friend.end.text', { name })}
          onConfirm={() => updateFriendship('DELETE')}
          onClose={() => setEnding(false)}
        />
      )}
    </>
  );
}
