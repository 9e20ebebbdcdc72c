import { MAX_MATCH_NOTE_LENGTH } from '@evr/protocol';
import type { ReactElement } from 'react';
import { callApi, useApiQuery, useUser } from '../../api/index.ts';
import { readPreference, usePreference } from '../../base/browser/preferences.ts';
import { Dialog } from '../../base/design/Dialog.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { Form } from '../../shell/forms/Form.tsx';
import { QueryStatus } from '../../shell/session/QueryStatus.tsx';

export default function NoteDialog({
  matchId,
  onClose,
}: {
  matchId: string;
  onClose: () => void;
}): ReactElement {
  const t = useT();
  // Never from the cache, because editing an old copy would overwrite what another device has saved.
  const query = useApiQuery('GET /matches/:id/note', { params: { id: matchId } }, { gcTime: 0 });
  // The draft stays on the device until the server has stored it, so that a failed save or a reload loses nothing.
  const draftKey = `noteDraft.${useUser()?.id}.${matchId}`;
  const [draft, setDraft] = usePreference<string | null>(draftKey, null);
  const text = draft ?? query.data?.text;

  async function saveDraft(): Promise<void> {
    if (draft === null) return;
    await callApi('PUT /matches/:id/note', { params: { id: matchId }, body: { text: draft } });
    if (readPreference<string | null>(draftKey, null) === draft) setDraft(null);
  }

  function handleClose(): void {
    saveDraft().catch(() => undefined);
    onClose();
  }

  return (
    <Dialog title={t('menu.note')} onClose={handleClose}>
      {text === undefined ? (
        <QueryStatus query={query} />
      ) : (
        <Form submit={t('note.save')} onSubmit={() => saveDraft().then(onClose)}>
          <label className="field">
            <span className="hint">{t('note.hint')}</span>
            <textarea
              rows={7}
              dir="auto"
              maxLength={MAX_MATCH_NOTE_LENGTH}
              value={text}
              onChange={(event) => setDraft(event.target.value)}
            />
          </label>
        </Form>
      )}
    </Dialog>
  );
}
