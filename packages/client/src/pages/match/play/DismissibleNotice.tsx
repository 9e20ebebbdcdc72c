import type { ReactElement } from 'react';
import { Icon } from '../../../base/art/Icon.tsx';
import { useT } from '../../../base/i18n/useT.ts';

export function DismissibleNotice({
  text,
  onDismiss,
}: {
  text: string;
  onDismiss: () => void;
}): ReactElement {
  const t = useT();
  return (
    <div className="match-notice">
      <span role="alert">{text}</span>
      <button className="button button--quiet button--icon" aria-label={t('app.close')} onClick={onDismiss}>
        <Icon name="close" />
      </button>
    </div>
  );
}
