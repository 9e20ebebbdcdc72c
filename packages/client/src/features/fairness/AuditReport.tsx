import type { Replay } from '@evr/protocol';
import type { ReactNode } from 'react';
import { useT, type TextKey } from '../../base/i18n/useT.ts';
import type { Audit } from './audit.ts';
import { Seal } from './Seal.tsx';
import './fairness.css';

function AuditFailure({ reason }: { reason: string }): ReactNode {
  const t = useT();
  return (
    <div className="fairness fairness--failed" role="alert">
      <strong className="fairness-title">
        <Seal mark="cross" />
        {t('fairness.failed.title')}
      </strong>
      <p>{reason}</p>
      <p>{t('fairness.failed.text')}</p>
    </div>
  );
}

/** Shows the verification level of `replay`. */
export function AuditReport({ replay, audit }: { replay: Replay; audit: Audit }): ReactNode {
  const t = useT();
  if (audit.level === 'undealt') return null;
  if (audit.level === 'failed') {
    const { cause, ...details } = audit.failure;
    return <AuditFailure reason={t(`fairness.cause.${cause}` as TextKey, details)} />;
  }
  if (audit.level === 'device' || audit.level === 'altered') {
    return <p className="fairness fairness-note">{t(`fairness.${audit.level}`)}</p>;
  }
  return (
    <details className={`fairness fairness--${audit.level}`}>
      <summary className="fairness-title">
        <Seal mark={audit.level === 'verified' ? 'tick' : 'dash'} />
        {t(`fairness.${audit.level}.title`)}
      </summary>
      <p>{t(`fairness.${audit.level}.text`)}</p>
      <p>{t('fairness.limit')}</p>
      <dl className="fairness-hashes">
        <dt>{t('fairness.commitment')}</dt>
        <dd>{replay.commitment}</dd>
        <dt>{t('fairness.seed')}</dt>
        <dd>{replay.seed}</dd>
      </dl>
    </details>
  );
}
