import { useState, type ComponentType, type ReactElement } from 'react';
import { Icon, type IconName } from '../../base/art/Icon.tsx';
import { ReloadButton } from '../../base/design/ReloadButton.tsx';
import { Optional } from './Optional.tsx';

interface DialogButtonProps {
  icon: IconName;
  label: string;
  /** Defaults to the style of a menu item. */
  className?: string;
  dialog: ComponentType<{ onClose: () => void }>;
}

/** Opens a dialog whose module is loaded on the first click. */
export function DialogButton({
  icon,
  label,
  className = 'button button--quiet',
  dialog: LazyDialog,
}: DialogButtonProps): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button className={className} onClick={() => setOpen(true)}>
        <Icon name={icon} />
        {label}
      </button>
      {open && (
        <Optional failed={<ReloadButton />}>
          <LazyDialog onClose={() => setOpen(false)} />
        </Optional>
      )}
    </>
  );
}
