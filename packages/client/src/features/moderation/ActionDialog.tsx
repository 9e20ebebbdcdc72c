import type { ActionRequest, Subject } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { callApi } from '../../api/index.ts';
import { Field, NewNameField } from '../../shell/forms/fields.tsx';
import { Form } from '../../shell/forms/Form.tsx';
import { Dialog } from '../../base/design/Dialog.tsx';
import { Segmented } from '../../base/design/Segmented.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { NoteField, normalizeNote } from './NoteField.tsx';
import './action-dialog.css';

type ActionType = Exclude<ActionRequest['type'], 'dismiss'>;

const MUTE_HOURS = [1, 24, 7 * 24, 30 * 24];

interface ActionDialogProps {
  subject: Subject;
  /** The report that the action resolves. */
  report?: string;
  onDone?: (subject: Subject) => void;
  onClose: () => void;
}

export function ActionDialog({ subject, report, onDone, onClose }: ActionDialogProps): ReactElement {
  const t = useT();
  const types: ActionType[] = [
    'mute',
    ...(subject.muted ? ['unmute' as const] : []),
    'rename',
    subject.closed ? 'reopen' : 'close',
  ];
  const [type, setType] = useState<ActionType>(subject.muted && !report ? 'unmute' : 'mute');
  const [hours, setHours] = useState(24);
  const name = { label: t('moderation.newName'), name: 'name', autoComplete: 'off' };

  async function submitAction(getField: (name: string) => string): Promise<void> {
    const body = {
      type,
      user: subject.id ?? '',
      report,
      hours,
      name: getField('name'),
      note: normalizeNote(getField('note')),
    };
    const action = await callApi('POST /moderation/actions', { body });
    onClose();
    onDone?.(action.subject);
  }

  return (
    <Dialog title={t('moderation.act.title', { name: subject.name })} onClose={onClose}>
      <Form submit={t(`moderation.action.${type}`)} danger={type === 'close'} onSubmit={submitAction}>
        <div className="stack action-choices">
          <Segmented
            label={t('moderation.action')}
            options={types.map((value) => ({ value, label: t(`moderation.action.${value}`) }))}
            value={type}
            hint={t(`moderation.action.${type}.hint`)}
            onChange={setType}
          />
          {type === 'mute' && (
            <Segmented
              label={t('moderation.duration')}
              options={MUTE_HOURS.map((value) => ({ value, label: t('moderation.hours', { hours: value }) }))}
              value={hours}
              onChange={setHours}
            />
          )}
        </div>
        {type === 'rename' && (subject.kind === 'account' ? <NewNameField {...name} /> : <Field {...name} />)}
        <NoteField label={t('moderation.act.note')} />
      </Form>
    </Dialog>
  );
}
