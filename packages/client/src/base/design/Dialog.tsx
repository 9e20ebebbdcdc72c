import {
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Icon } from '../art/Icon.tsx';
import { ArtEnabledContext } from '../art/art-enabled.ts';
import { closeOnBack } from '../browser/back-button.ts';
import { trackVisualViewport } from '../browser/keyboard.ts';
import { useAfterFirstFrame } from '../browser/useAfterFirstFrame.ts';
import { useT } from '../i18n/useT.ts';
import './dialog.css';

interface DialogProps {
  title: string;
  onClose: () => void;
  children?: ReactNode;
  wide?: boolean;
  className?: string;
}

/** A modal dialog, open while mounted. On a phone it is a bottom sheet. The Back button closes it. */
export function Dialog({ title, onClose, children, wide, className = '' }: DialogProps): ReactElement {
  const t = useT();
  const ref = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // Calling `close()` before unmounting restores the previous focus.
    return () => dialog?.close();
  }, []);
  const handleClose = useEffectEvent(onClose);
  useEffect(() => closeOnBack(() => handleClose()), []);
  useEffect(() => (ref.current ? trackVisualViewport(ref.current) : undefined), []);

  return (
    <dialog
      ref={ref}
      className={`dialog ${wide ? 'dialog--wide' : ''} ${className}`}
      aria-labelledby={titleId}
      onClose={(event) => event.target === ref.current && !ref.current.open && onClose()}
      onPointerDown={(event) => (pressedBackdrop.current = event.target === ref.current)}
      onClick={(event) => event.target === ref.current && pressedBackdrop.current && onClose()}
    >
      <div className="dialog__head">
        <h2 id={titleId}>{title}</h2>
        <button className="button button--quiet button--icon" aria-label={t('app.close')} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      <div className="dialog__body" tabIndex={0} role="group" aria-labelledby={titleId}>
        <ArtEnabledContext value={useAfterFirstFrame()}>{children}</ArtEnabledContext>
      </div>
    </dialog>
  );
}
