import type { ReactElement } from 'react';
import { useT } from '../../../base/i18n/useT.ts';
import { createNameLookup } from '../../../features/tournaments/index.ts';
import type { TournamentProps } from './command.ts';

interface PlayerSelectProps extends TournamentProps {
  name: string;
  label: string;
  userIds: readonly string[];
}

/** A required form field that lists `userIds` by name. */
export function PlayerSelect({ tournament, name, label, userIds }: PlayerSelectProps): ReactElement {
  const getName = createNameLookup(useT(), tournament);
  return (
    <label className="field">
      {label}
      <select name={name} required data-autofocus>
        <option value="" />
        {[...userIds]
          .sort((a, b) => getName(a).localeCompare(getName(b)))
          .map((id) => (
            <option key={id} value={id}>
              {getName(id)}
            </option>
          ))}
      </select>
    </label>
  );
}
