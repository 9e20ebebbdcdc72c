import type { Subject } from '@evr/protocol';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useApiQuery } from '../../api/index.ts';
import { useT } from '../../base/i18n/useT.ts';
import { PlayerName } from '../../shell/players/PlayerName.tsx';
import { ActionDialog } from './ActionDialog.tsx';
import './report.css';

/** A user's name and sanctions. */
export function SubjectName({ subject }: { subject: Subject }): ReactElement {
  const t = useT();
  return (
    <>
      <PlayerName seat={subject} />
      {subject.muted && <span className="tag report-sanction">{t('moderation.muted')}</span>}
      {subject.closed && <span className="tag report-sanction">{t('moderation.closed')}</span>}
    </>
  );
}

interface ModerateButtonProps {
  subject: Subject;
  report?: string;
  primary?: boolean;
  onDone?: (subject: Subject) => void;
}

export function ModerateButton({ primary, ...dialog }: ModerateButtonProps): ReactElement {
  const t = useT();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button className={`button ${primary ? 'button--primary' : ''}`} onClick={() => setOpen(true)}>
        {t('moderation.act')} <span className="visually-hidden">{dialog.subject.name}</span>
      </button>
      {open && <ActionDialog {...dialog} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Moderator controls on a profile: the mute status and the action button. */
export function ModeratorTools({
  userId,
  onDone,
}: {
  userId: string;
  onDone: (subject: Subject) => void;
}): ReactNode {
  const t = useT();
  const subject = useApiQuery('GET /moderation/users/:id', { params: { id: userId } }).data;
  if (!subject) return null;

  return (
    <>
      {subject.muted && <span className="tag report-sanction">{t('moderation.muted')}</span>}
      <ModerateButton subject={subject} onDone={onDone} />
    </>
  );
}
