import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../../base/art/Icon.tsx';

export interface DockFrameProps {
  title: string;
  detail?: string | null;
  /** `yours` when the viewer must act. */
  mood?: 'yours' | 'waiting' | 'verdict';
  warning?: boolean;
  /** Hides `detail` from screen readers, because it duplicates a log entry that was already announced. */
  echo?: boolean;
  children?: ReactNode;
}

/** Layout of the dock: the status text and the action buttons. */
export function DockFrame({
  title,
  detail,
  mood = 'waiting',
  warning,
  echo,
  children,
}: DockFrameProps): ReactElement {
  return (
    <div className="table-dock" data-mood={mood} data-hint="dock" data-once tabIndex={-1}>
      <div className="table-dock__text" role="status">
        <p className="table-dock__title">{title}</p>
        <p className="table-dock__detail" data-warning={warning || undefined} aria-hidden={echo}>
          {warning && <Icon name="warning" />}
          {detail}
        </p>
      </div>
      <div className="table-dock__buttons">{children}</div>
    </div>
  );
}
