import { useState, type ReactElement, type ReactNode } from 'react';
import { useT } from '../i18n/useT.ts';
import './more-options.css';

interface MoreOptionsProps {
  /** Pass true if a field inside differs from its default, so that a remembered choice is never hidden. */
  initiallyOpen: boolean;
  children: ReactNode;
}

/** A disclosure for a form's rarely used fields. */
export function MoreOptions({ initiallyOpen, children }: MoreOptionsProps): ReactElement {
  const t = useT();
  const [open] = useState(initiallyOpen);
  return (
    <details className="more-options" open={open}>
      <summary>{t('create.more')}</summary>
      <div className="more-options__fields">{children}</div>
    </details>
  );
}
