import { useState, type ReactElement } from 'react';
import { Dialog } from '../../../base/design/Dialog.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { Form } from '../../../shell/forms/Form.tsx';
import { sendCommand, type TournamentProps } from './command.ts';

/** Lets a moderator take down a tournament with an abusive name. */
export function TakeDown(props: TournamentProps): ReactElement {
  const t = useT();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const label = t('tournament.takeDown');
  return (
    <>
      <button className="button" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <Dialog title={label} onClose={close}>
          <Form submit={label} danger onSubmit={() => sendCommand(props, 'takedown').then(close)}>
            <p>{t('tournament.takeDown.hint')}</p>
          </Form>
        </Dialog>
      )}
    </>
  );
}
