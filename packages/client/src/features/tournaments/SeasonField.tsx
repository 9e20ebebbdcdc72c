import { MAX_TOURNAMENT_NAME_LENGTH } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { callApi, useApiQuery } from '../../api/index.ts';
import { useT } from '../../base/i18n/useT.ts';

const NEW_SEASON = '+';

/** Returns the ID of the season that a `SeasonField` selects, which it creates first if it is new. */
export async function resolveSeason(getField: (name: string) => string): Promise<string | undefined> {
  if (getField('season') !== NEW_SEASON) return getField('season') || undefined;
  const name = getField('seasonName').trim();
  // An earlier submit of the same form may have created it.
  const { seasons } = await callApi('GET /me/seasons');
  const existing = seasons.find((season) => season.organising && !season.finished && season.name === name);
  return (existing ?? (await callApi('POST /seasons', { body: { name } }))).id;
}

/** Form fields that select none, one of the user's unfinished seasons, or a new one. */
export function SeasonField({
  initialId,
  initialName,
}: {
  initialId?: string | null;
  initialName?: string | null;
}): ReactElement {
  const t = useT();
  const [value, setValue] = useState(initialId ?? '');
  const { data } = useApiQuery('GET /me/seasons');
  const others =
    data?.seasons.filter(({ id, organising, finished }) => organising && !finished && id !== initialId) ?? [];
  return (
    <>
      <label className="field">
        {t('season.title')}
        <select name="season" value={value} onChange={(event) => setValue(event.target.value)}>
          <option value="">{t('season.none')}</option>
          {initialId && (
            <option value={initialId}>
              {initialName ?? data?.seasons.find(({ id }) => id === initialId)?.name}
            </option>
          )}
          {others.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
          <option value={NEW_SEASON}>{t('season.new')}</option>
        </select>
      </label>
      {value === NEW_SEASON && (
        <label className="field">
          {t('season.name')}
          <input
            name="seasonName"
            required
            dir="auto"
            autoComplete="off"
            maxLength={MAX_TOURNAMENT_NAME_LENGTH}
          />
          <span className="hint">{t('season.hint')}</span>
        </label>
      )}
    </>
  );
}
