import type { ReactElement } from 'react';
import { Dialog } from '../../base/design/Dialog.tsx';
import { Form } from './Form.tsx';

interface ConfirmProps {
  title: string;
  text: string;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
}

/** A confirmation dialog for an irreversible action. */
export const Confirm = ({ title, text, onConfirm, onClose }: ConfirmProps): ReactElement => (
  <Dialog title={title} onClose={onClose}>
    <Form submit={title} danger onSubmit={() => onConfirm().then(onClose)}>
      <p>{text}</p>
    </Form>
  </Dialog>
);
