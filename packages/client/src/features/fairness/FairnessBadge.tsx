import type { Replay } from '@evr/protocol';
import { useMemo, type ReactNode } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import { useServerReplay } from '../replay-file/index.ts';
import { auditReplay } from './audit.ts';
import { AuditReport } from './AuditReport.tsx';
import { loadWitness } from './witness-store.ts';

function ReplayAudit({ replay, matchId }: { replay: Replay; matchId: string }): ReactNode {
  const audit = useMemo(() => auditReplay(replay, loadWitness(matchId)), [replay, matchId]);
  return <AuditReport replay={replay} audit={audit} />;
}

/** Shows on the result screen whether the shuffles of the finished match verify. */
export default function FairnessBadge({ matchId }: { matchId: string }): ReactNode {
  const t = useT();
  const [loaded, retry] = useServerReplay(matchId);

  function renderVerdict(): ReactNode {
    if (!loaded) return <p className="fairness fairness-note">{t('fairness.checking')}</p>;
    if ('replay' in loaded) return <ReplayAudit replay={loaded.replay} matchId={matchId} />;
    const { cause } = loaded.failure;
    if (cause === 'newer' || cause === 'newerRules')
      return <p className="fairness fairness-note">{t('fairness.newer')}</p>;
    // A proxy can corrupt a response, so only a successfully parsed replay can fail the audit.
    return (
      <p className="fairness fairness-note">
        {t(cause === 'unreachable' ? 'fairness.unreachable' : 'fairness.noRecord')}
        <button type="button" className="button button--quiet" onClick={retry}>
          {t('app.retry')}
        </button>
      </p>
    );
  }

  return <div aria-live="polite">{renderVerdict()}</div>;
}
