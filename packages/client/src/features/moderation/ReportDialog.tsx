import { REPORT_REASONS, type Seat } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { callApi } from '../../api/index.ts';
import { Form } from '../../shell/forms/Form.tsx';
import { Dialog } from '../../base/design/Dialog.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { NoteField, normalizeNote } from './NoteField.tsx';
import './report.css';

/** The match or tournament whose chat is attached to the report. */
export type ReportScope = { match: string } | { tournament: string };

interface ReportDialogProps {
  player: Seat;
  scope?: ReportScope;
  onClose: () => void;
}

export function ReportDialog({ player, scope, onClose }: ReportDialogProps): ReactElement {
  const t = useT();
  const [sent, setSent] = useState(false);

  async function sendReport(getField: (name: string) => string): Promise<void> {
    const reason = getField('reason') as (typeof REPORT_REASONS)[number];
    const body = { user: player.id ?? '', ...scope, reason, note: normalizeNote(getField('note')) };
    await callApi('POST /reports', { body }, { guest: true });
    setSent(true);
  }

  return (
    <Dialog title={t('moderation.report.title', { name: player.name })} onClose={onClose}>
      {sent ? (
        <>
          <p role="status">{t('moderation.report.sent')}</p>
          <button className="button button--primary" autoFocus onClick={onClose}>
            {t('moderation.report.done')}
          </button>
        </>
      ) : (
        <Form submit={t('moderation.report.send')} onSubmit={sendReport}>
          <fieldset className="report-reasons">
            <legend>{t('moderation.reason')}</legend>
            {REPORT_REASONS.map((reason) => (
              <label key={reason} className="check">
                <input type="radio" name="reason" value={reason} required />
                {t(`moderation.reason.${reason}`)}
              </label>
            ))}
          </fieldset>
          <NoteField label={t('moderation.report.note')} />
          <p className="hint">
            {t(
              !scope
                ? 'moderation.report.unseen'
                : 'match' in scope
                  ? 'moderation.report.attached'
                  : 'tournament.report.attached',
            )}
          </p>
        </Form>
      )}
    </Dialog>
  );
}
