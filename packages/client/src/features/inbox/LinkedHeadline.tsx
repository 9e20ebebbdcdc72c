import type { Seat } from '@evr/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Entry } from '../../shell/inbox/entries.ts';
import { getProfilePath } from '../../shell/players/paths.ts';

/** Matches the name by the bidirectional isolate marks that `isolateName` adds. */
const ISOLATED_NAME_PATTERN = /^(.*?\u2068)(.*)(\u2069.*)$/;

function getEntryUser(entry: Entry): Seat | null | undefined {
  if ('match' in entry) return entry.match.seats[entry.match.you === 'empire' ? 'rebels' : 'empire'];
  if ('challenge' in entry) return entry.challenge[entry.kind === 'challenge' ? 'from' : 'to'];
  // The `name` of other items is a tournament's.
  return 'item' in entry && entry.item.name === entry.item.from?.name ? entry.item.from : null;
}

/** An entry's headline, with an account's name linked to its profile. */
export function LinkedHeadline({ entry, text }: { entry: Entry; text: string }): ReactNode {
  const person = getEntryUser(entry);
  const [, before, name, after] = ISOLATED_NAME_PATTERN.exec(text) ?? [];
  if (person?.kind !== 'account' || !name) return text;
  return (
    <>
      {before}
      <Link href={getProfilePath(person.name)} className="name-link">
        {name}
      </Link>
      {after}
    </>
  );
}
