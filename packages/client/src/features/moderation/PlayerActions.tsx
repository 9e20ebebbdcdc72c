import type { Seat } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { useAction } from '../../shell/session/useAction.ts';
import { addBlock, removeBlock, useBlocks } from '../../shell/players/blocks.ts';
import { ReportDialog, type ReportScope } from './ReportDialog.tsx';

/** Two buttons: block, and report. */
export function PlayerActions({ player, scope }: { player: Seat; scope?: ReportScope }): ReactElement {
  const t = useT();
  const blocked = useBlocks().some(({ id }) => id === player.id);
  const [reporting, setReporting] = useState(false);
  const { run, busy, error } = useAction();
  const { name } = player;
  return (
    <>
      <button
        className="button"
        aria-label={t(blocked ? 'moderation.unblock.label' : 'moderation.block.label', { name })}
        aria-disabled={busy}
        onClick={() => run(() => (blocked ? removeBlock : addBlock)(player))}
      >
        {t(blocked ? 'moderation.unblock' : 'moderation.block')}
      </button>
      <button
        className="button"
        aria-label={t('moderation.report.title', { name })}
        onClick={() => setReporting(true)}
      >
        {t('moderation.report')}
      </button>
      <ErrorMessage text={error} />
      {reporting && <ReportDialog player={player} scope={scope} onClose={() => setReporting(false)} />}
    </>
  );
}
