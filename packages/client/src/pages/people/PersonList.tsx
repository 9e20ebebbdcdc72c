import type { Friendship, Person } from '@evr/protocol';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../base/art/Icon.tsx';
import { useTapGuard } from '../../base/browser/tap-guard.ts';
import { getMatchPath } from '../../base/browser/urls.ts';
import { useT } from '../../base/i18n/useT.ts';
import { ChallengeDialog } from '../../features/pairing/index.ts';
import { FriendButton } from '../../features/people/index.ts';
import { PlayerName } from '../../shell/players/PlayerName.tsx';
import { Avatar } from './Avatar.tsx';
import { ChallengeFriend } from './ChallengeFriend.tsx';

interface RowProps {
  person: Person;
  /** The row's index. When it changes, the row briefly ignores pointer events. */
  position: number;
  /** Null if no friendship action applies. */
  friendship: Friendship | null;

  onChallenge: () => void;
}

function Row({ person, position, friendship, onChallenge }: RowProps): ReactElement {
  const t = useT();
  const row = useTapGuard<HTMLLIElement>(position);
  const { name, presence, watch, challengeable } = person;
  const hiddenName = <span className="visually-hidden"> {name}</span>;
  return (
    <li ref={row} className="person" data-presence={presence} data-friendship={friendship}>
      <Avatar name={name} accountId={person.kind === 'account' ? person.id : null} rowIndex={position} />
      <div className="person__who">
        <PlayerName seat={person} />
        {presence !== 'offline' && <p className="person__presence">{t(`people.presence.${presence}`)}</p>}
      </div>
      <div className="person__actions">
        {/* A friendship is removed on the profile page only. */}
        {friendship && friendship !== 'friends' && <FriendButton person={person} friendship={friendship} />}
        {watch ? (
          <Link href={getMatchPath(watch)} className="button">
            <Icon name="eye" />
            {t('lobby.watch')}
            {hiddenName}
          </Link>
        ) : challengeable && friendship === 'friends' ? (
          <ChallengeFriend friend={person} onChooseTerms={onChallenge} />
        ) : (
          challengeable &&
          friendship !== 'received' && (
            <button className="button" onClick={onChallenge}>
              {t('pairing.challenge')}
              {hiddenName}
            </button>
          )
        )}
      </div>
    </li>
  );
}

interface PersonListProps {
  title: string;
  people: readonly Person[];
  getFriendship: (person: Person) => Friendship | null;

  /** Rendered below the list. With no `note` and no `people`, nothing is rendered. */
  note?: ReactNode;
}

export function PersonList({ title, people, getFriendship, note }: PersonListProps): ReactNode {
  // The state is held here so that the dialog stays open when its row unmounts.
  const [challenged, setChallenged] = useState<Person | null>(null);
  if (people.length === 0 && !note && !challenged) return null;
  return (
    <section className="panel people-list" aria-label={title}>
      <h2>{title}</h2>
      {people.length > 0 && (
        <ul>
          {people.map((person, position) => (
            <Row
              key={person.id}
              person={person}
              position={position}
              friendship={getFriendship(person)}

              onChallenge={() => setChallenged(person)}
            />
          ))}
        </ul>
      )}
      {note && <p className="hint">{note}</p>}
      {challenged && (
        <ChallengeDialog
          opponent={{ ...challenged, online: challenged.presence !== 'offline' }}
          onClose={() => setChallenged(null)}
        />
      )}
    </section>
  );
}
