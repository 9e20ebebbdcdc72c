import { lazy, type ReactElement } from 'react';
import { Optional } from '../../shell/layout/Optional.tsx';
import { Dialog } from '../../base/design/Dialog.tsx';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';

const REFERENCES = {
  rules: lazy(() => import('./Rules.tsx')),
  cards: lazy(() => import('./Gallery.tsx')),
};

/** Shows the rules or the gallery in a dialog while the match continues. */
export function ReferenceDialog({
  book,
  onClose,
}: {
  book: keyof typeof REFERENCES;
  onClose: () => void;
}): ReactElement {
  const t = useT();
  const Reference = REFERENCES[book];
  const failed = (
    <Status kind="error" onRetry={() => location.reload()}>
      {t('menu.unloaded')}
    </Status>
  );
  return (
    <Dialog title={t(`menu.${book}`)} onClose={onClose} wide className="match-reference">
      <Optional loading={<Status kind="loading" />} failed={failed}>
        <Reference />
      </Optional>
    </Dialog>
  );
}
