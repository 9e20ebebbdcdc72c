import { MAX_NAME_LENGTH } from '@evr/protocol';
import { useId, useRef, type ReactElement } from 'react';
import { callApi, overrideErrorTexts, useApiQuery } from '../../../api/index.ts';
import { useT } from '../../../base/i18n/useT.ts';
import { Form } from '../../../shell/forms/Form.tsx';
import type { TournamentProps } from './command.ts';

/** Enters players by name, one after another. It suggests the season's players who have not entered yet. */
export function EntrantForm({ tournament: { id, season, standings } }: TournamentProps): ReactElement {
  const t = useT();
  const listId = useId();
  const input = useRef<HTMLInputElement>(null);
  const { data } = useApiQuery(
    'GET /seasons/:id',
    { params: { id: season ?? '' } },
    { enabled: season !== null },
  );
  const absent = data?.standings.filter(
    ({ user }) => user.kind !== 'deleted' && !standings.some((row) => row.user.id === user.id),
  );

  async function addEntrant(getField: (name: string) => string): Promise<void> {
    const name = getField('name');
    await callApi('POST /tournaments/:id/entrants', { params: { id }, body: { name } }).catch(
      overrideErrorTexts({ full: t('tournament.place.full'), illegal: t('tournament.error.closed') }),
    );
    // The organiser may already be typing the next name.
    if (input.current?.value === name) input.current.value = '';
    input.current?.focus();
  }

  return (
    <Form submit={t('tournament.typed.add')} secondary onSubmit={addEntrant}>
      <label className="field">
        {t('tournament.typed.name')}
        <input
          ref={input}
          name="name"
          required
          dir="auto"
          autoComplete="off"
          list={listId}
          maxLength={MAX_NAME_LENGTH}
        />
      </label>
      <datalist id={listId}>
        {absent?.map(({ user }) => (
          <option key={user.id} value={user.name} />
        ))}
      </datalist>
      <p className="hint">{t('tournament.typed.hint')}</p>
    </Form>
  );
}
