import type { DeliveryTest } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { useAction } from '../../shell/session/useAction.ts';
import { sendTestPush } from './subscription.ts';

export function PushTest(): ReactElement {
  const t = useT();
  const [result, setResult] = useState<DeliveryTest['result']>();
  const { run, busy, error } = useAction();

  async function runTest(): Promise<void> {
    setResult(undefined);
    setResult(await sendTestPush());
  }

  return (
    <div className="stack notify-test">
      <div className="actions">
        <button className="button" aria-disabled={busy} onClick={() => run(runTest)}>
          {t('notify.test')}
        </button>
      </div>
      <p className={result === 'delivered' ? 'hint' : 'visually-hidden'} role="status">
        {result === 'delivered' && t('notify.test.delivered')}
      </p>
      <ErrorMessage text={error ?? (result && result !== 'delivered' ? t(`notify.test.${result}`) : null)} />
    </div>
  );
}
