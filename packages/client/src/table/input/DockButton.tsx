import type { ReactElement, ReactNode } from 'react';
import type { AutoMove } from './useAutoMove.ts';

interface DockButtonProps {
  hint: string;
  variant?: 'primary' | 'danger' | 'quiet';
  /** Sets `aria-disabled`, so the button stays focusable and `onPress` can still show why it is disabled. */
  disabled?: boolean;
  landing?: boolean;
  /** Makes it a toggle button. */
  pressed?: boolean;
  /** The move that it is about to send by itself. A new value restarts the countdown. */
  countdown?: AutoMove | null;
  onPress: () => void;
  children: ReactNode;
}

export function DockButton({
  hint,
  variant,
  disabled,
  landing,
  pressed,
  countdown,
  onPress,
  children,
}: DockButtonProps): ReactElement {
  return (
    <button
      className={variant && !disabled ? `button button--${variant}` : 'button'}
      data-hint={hint}
      data-landing={landing || undefined}
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      onClick={onPress}
    >
      {children}
      {countdown?.reason === 'confirm' && (
        <i key={JSON.stringify(countdown)} className="table-dock__countdown" />
      )}
    </button>
  );
}
