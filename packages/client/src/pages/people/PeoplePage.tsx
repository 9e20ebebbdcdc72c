import { MAX_USERNAME_LENGTH, type Friendship, type Online, type Person } from '@evr/protocol';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { MoreButton } from '../../shell/session/PagedList.tsx';
import { QueryStatus } from '../../shell/session/QueryStatus.tsx';
import {
  PAGE_BY_OFFSET,
  removeDuplicates,
  useApiPages,
  useApiQuery,
  useOnlineChanges,
  useUser,
} from '../../api/index.ts';
import { LinkCard } from '../../base/design/LinkCard.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { Page } from '../../shell/layout/Page.tsx';
import { PageBanner } from '../../shell/layout/PageBanner.tsx';
import { getSignInPath } from '../../shell/players/paths.ts';
import { PersonList } from './PersonList.tsx';
import { PrivacySwitches } from './PrivacySwitches.tsx';
import { useSearch } from './useSearch.ts';
import './people.css';

const FRIENDSHIP_LISTS = ['friends', 'received', 'sent'] as const;

export default function PeoplePage(): ReactElement {
  const t = useT();
  useOnlineChanges();
  const user = useUser();
  const isAccount = user?.kind === 'account';
  const [typed, setTyped] = useState('');
  const text = typed.trim();
  const search = useSearch(text);
  const found =
    search.data &&
    removeDuplicates(
      search.data.pages.flatMap(({ users }) => users),
      ({ id }) => id,
    );
  const online = useApiPages('GET /online', {}, PAGE_BY_OFFSET);
  const own = useApiQuery('GET /me/friends', {}, { enabled: user !== null });
  const { friends = [], received = [], sent = [], recent = [] } = own.data ?? {};

  const findFriendship = ({ id }: Person): Friendship =>
    FRIENDSHIP_LISTS.find((tie) => own.data?.[tie].some((other) => other.id === id)) ?? 'none';
  const getFriendship = (person: Person): Friendship | null =>
    !isAccount || !own.data || person.id === user.id ? null : findFriendship(person);
  const renderList = (title: string, people: readonly Person[], note?: ReactNode): ReactElement => (
    <PersonList title={title} people={people} note={note} getFriendship={getFriendship} />
  );

  function renderOnlineList(pages: Online[]): ReactElement {
    const users = removeDuplicates(
      pages.flatMap((page) => page.users),
      ({ id }) => id,
    );
    const others = pages[0]?.others ?? 0;
    const note = others === 0 ? t('people.nobody') : t('people.unlisted', { count: others });
    // Exclude users who appear in an earlier list.
    const listedIds = new Set([...friends, ...received, ...sent, ...recent].map(({ id }) => id));
    const strangers = users.filter(({ id }) => !listedIds.has(id));
    return renderList(t('people.online'), strangers, note);
  }

  const friendsNote = isAccount ? (
    friends.length === 0 && t('people.friends.none')
  ) : (
    <Link href={getSignInPath('/people')}>{t('people.friends.needAccount')}</Link>
  );

  return (
    <Page title={t('nav.people')} ownHeading>
      <PageBanner title={t('nav.people')} scene="rebel-uprising">
        <label className="field">
          {t('people.search')}
          <input
            type="search"
            value={typed}
            maxLength={MAX_USERNAME_LENGTH}
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            onChange={(event) => setTyped(event.target.value)}
          />
        </label>
      </PageBanner>
      <p role="status" className="visually-hidden">
        {text !== '' && found && t('people.foundCount', { count: found.length })}
      </p>
      <div className="page-columns">
        {text !== '' ? (
          <div>
            {found ? (
              renderList(t('people.found'), found, found.length === 0 && t('people.found.none'))
            ) : (
              <QueryStatus query={search} />
            )}
            <MoreButton query={search} />
          </div>
        ) : (
          <div>
            {renderList(t('people.received'), received)}
            {isAccount && !own.data ? (
              <QueryStatus query={own} />
            ) : (
              renderList(t('people.friends'), friends, friendsNote)
            )}
            {renderList(t('people.sent'), sent)}
            {renderList(t('people.recent'), recent)}
            {online.data ? renderOnlineList(online.data.pages) : <QueryStatus query={online} />}
            <MoreButton query={online} />
          </div>
        )}
        <div>
          <LinkCard href="/bots" icon="bot" title={t('people.bots')}>
            {t('people.bots.intro')}
          </LinkCard>
          {isAccount && <PrivacySwitches key={user.id} />}
        </div>
      </div>
    </Page>
  );
}
