import { MAX_NAME_LENGTH } from '@evr/protocol';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useT } from '../../../base/i18n/useT.ts';
import { getTournamentPath } from '../../../features/tournaments/index.ts';
import { Form } from '../../../shell/forms/Form.tsx';
import { getSignInPath } from '../../../shell/players/paths.ts';
import { overrideErrorTexts, setGuestName, useUser } from '../../../api/index.ts';
import { sendCommand, type TournamentProps } from './command.ts';

/** Joins the tournament under a name. A rated tournament requires an account. */
export function JoinForm(props: TournamentProps): ReactElement {
  const t = useT();
  const user = useUser();
  const { id, rated, status } = props.tournament;
  const hasAccount = user?.kind === 'account';

  async function joinTournament(getField: (name: string) => string): Promise<void> {
    const name = getField('name').trim();
    if (name && name !== user?.name) await setGuestName(name);
    await sendCommand(props, 'join').catch(
      overrideErrorTexts({
        forbidden: t('tournament.error.barred'),
        full: t('tournament.place.full'),
        illegal: t('tournament.error.closed'),
        finished: t('tournament.error.closed'),
      }),
    );
  }

  if (rated && !hasAccount) {
    return (
      <>
        <p>{t('tournament.join.rated')}</p>
        <Link href={getSignInPath(getTournamentPath(id))} className="button button--primary">
          {t('tournament.join.signIn')}
        </Link>
      </>
    );
  }
  return (
    <Form submit={t('tournament.join')} onSubmit={joinTournament}>
      {!hasAccount && (
        <label className="field">
          {t('name.title')}
          <input
            name="name"
            required
            autoComplete="nickname"
            enterKeyHint="go"
            dir="auto"
            maxLength={MAX_NAME_LENGTH}
            defaultValue={user?.name}
          />
        </label>
      )}
      <p className="hint">
        {t(
          status === 'running'
            ? 'tournament.join.late'
            : hasAccount
              ? 'tournament.join.call'
              : 'name.noSignUp',
        )}
      </p>
    </Form>
  );
}
