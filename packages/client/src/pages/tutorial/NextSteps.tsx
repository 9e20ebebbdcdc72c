import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../base/art/Icon.tsx';
import { useT } from '../../base/i18n/useT.ts';

/** The links shown after the tutorial is finished or skipped. */
export function NextSteps({ onRestart }: { onRestart: () => void }): ReactElement {
  const t = useT();
  return (
    <div className="tutorial-onward">
      <Link href="/campaign" className="button button--primary button--large">
        <Icon name="flag" />
        {t('tutorial.toCampaign')}
      </Link>
      <div className="actions">
        <Link href="/rules" className="button">
          {t('menu.rules')}
        </Link>
        <button className="button" onClick={onRestart}>
          {t('tutorial.restart')}
        </button>
      </div>
    </div>
  );
}
