import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { callApi, overrideErrorTexts, useUser } from '../../../api/index.ts';
import { Dialog } from '../../../base/design/Dialog.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { getCopyPath, getEditPath, resolveSeason, SeasonField } from '../../../features/tournaments/index.ts';
import { Form } from '../../../shell/forms/Form.tsx';
import { sendCommand, type TaskProps } from './command.ts';
import { getCorrectablePairings, CorrectionForm } from './CorrectionForm.tsx';
import { ClaimLinkForm, listUnclaimedIds } from './Claims.tsx';
import { CoOrganiserForm } from './CoOrganiserForm.tsx';
import { EntrantForm } from './EntrantForm.tsx';
import { PlayerSelect } from './PlayerSelect.tsx';
import { listSwappableIds, SwapForm } from './SwapForm.tsx';
import { getViewerStatus } from './viewer-status.ts';

type Task = 'correct' | 'swap' | 'add' | 'claim' | 'remove' | 'organisers' | 'season' | 'webhook' | 'cancel';

function RemovalForm({ tournament, onClose }: TaskProps): ReactElement {
  const t = useT();
  const userIds = tournament.standings.flatMap(({ status, user }) => (status === 'removed' ? [] : user.id));
  const removeEntrant = (getField: (name: string) => string): Promise<void> =>
    callApi('POST /tournaments/:id/removals', {
      params: { id: tournament.id },
      body: { user: getField('user') },
    }).then(onClose);
  return (
    <Form submit={t('tournament.manage.remove')} danger onSubmit={removeEntrant}>
      <PlayerSelect
        tournament={tournament}
        name="user"
        label={t('tournament.column.player')}
        userIds={userIds}
      />
      <p className="hint">{t('tournament.manage.remove.hint')}</p>
    </Form>
  );
}

function SeasonForm({ tournament: { id, season, seasonName }, onClose }: TaskProps): ReactElement {
  const t = useT();
  async function saveSeason(getField: (name: string) => string): Promise<void> {
    await callApi('PUT /tournaments/:id/season', {
      params: { id },
      body: { season: (await resolveSeason(getField)) ?? null },
    });
    onClose();
  }
  return (
    <Form submit={t('tournament.webhook.save')} onSubmit={saveSeason}>
      <SeasonField initialId={season} initialName={seasonName} />
    </Form>
  );
}

function WebhookForm({ tournament, onClose }: TaskProps): ReactElement {
  const t = useT();
  const params = { id: tournament.id };
  if (tournament.webhook) {
    return (
      <Form
        submit={t('tournament.webhook.remove')}
        danger
        onSubmit={() => callApi('DELETE /tournaments/:id/webhook', { params }).then(onClose)}
      >
        <p>{t('tournament.webhook.on')}</p>
      </Form>
    );
  }
  return (
    <Form
      submit={t('tournament.webhook.save')}
      onSubmit={(getField) =>
        callApi('PUT /tournaments/:id/webhook', { params, body: { url: getField('url') } })
          .then(onClose)
          .catch(overrideErrorTexts({ malformed: t('tournament.error.webhook') }))
      }
    >
      <label className="field">
        {t('tournament.webhook.url')}
        <input name="url" type="url" required data-autofocus autoComplete="off" placeholder="https://" />
      </label>
      <p className="hint">{t('tournament.webhook.hint')}</p>
    </Form>
  );
}

/** A menu of the organiser's less frequent tasks, and the form of the selected one. */
export function ManageDialog(props: TaskProps): ReactElement {
  const t = useT();
  const { tournament, onClose } = props;
  const [task, setTask] = useState<Task>();
  const isCreator = useUser()?.id === tournament.organiser.id;
  const active = tournament.status === 'open' || tournament.status === 'running';
  const possible: [Task, boolean][] = [
    ['correct', getCorrectablePairings(tournament).length > 0],
    ['swap', listSwappableIds(tournament).length > 1],
    [
      'add',
      tournament.overTheBoard &&
        tournament.status === 'running' &&
        getViewerStatus(tournament, undefined) === 'canJoin',
    ],
    ['claim', listUnclaimedIds(tournament).length > 0],
    ['remove', active && tournament.entrants > 0],
    ['organisers', isCreator],
    ['season', tournament.status !== 'open'],
    ['webhook', true],
    ['cancel', active],
  ];
  return (
    <Dialog key={task} title={t(task ? `tournament.manage.${task}` : 'tournament.manage')} onClose={onClose}>
      {!task && (
        <Link
          href={(tournament.status === 'open' ? getEditPath : getCopyPath)(tournament.id)}
          className="button"
        >
          {t(tournament.status === 'open' ? 'tournament.edit' : 'tournament.copy')}
        </Link>
      )}
      {!task &&
        possible
          .filter(([, offered]) => offered)
          .map(([item]) => (
            <button key={item} className="button" onClick={() => setTask(item)}>
              {t(`tournament.manage.${item}`)}
            </button>
          ))}
      {task === 'correct' && <CorrectionForm {...props} />}
      {task === 'swap' && <SwapForm {...props} />}
      {task === 'add' && <EntrantForm {...props} />}
      {task === 'claim' && <ClaimLinkForm {...props} />}
      {task === 'organisers' && <CoOrganiserForm {...props} />}
      {task === 'season' && <SeasonForm {...props} />}
      {task === 'remove' && <RemovalForm {...props} />}
      {task === 'webhook' && <WebhookForm {...props} />}
      {task === 'cancel' && (
        <Form
          submit={t('tournament.manage.cancel')}
          danger
          onSubmit={() => sendCommand(props, 'cancel').then(onClose)}
        >
          <p>{t('tournament.manage.cancel.hint')}</p>
        </Form>
      )}
    </Dialog>
  );
}
