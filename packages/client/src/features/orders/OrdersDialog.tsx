import { hasClashOrders, removeClashOrders, type Orders } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { Dialog } from '../../base/design/Dialog.tsx';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { describeOrders } from './clash-orders.ts';
import { useOrders, type OrdersMatch } from './useOrders.ts';

/** A limit above the objective is valid, because Assault or a power can change the total. */
const TOTALS_ABOVE_OBJECTIVE = 6;

interface OrdersDialogProps {
  match: OrdersMatch;
  /** Values to start from, in place of the stored Clash orders. */
  suggestion?: Orders;
  onClose: () => void;
}

export function OrdersDialog({ match, suggestion, onClose }: OrdersDialogProps): ReactElement {
  const t = useT();
  const { status, saveOrders, busy, error } = useOrders(match, true);
  const [edits, setEdits] = useState<Orders>(suggestion ?? {});
  const isInClash = match.view?.phase === 'clash';
  const edited = { ...status?.orders, ...edits };
  const orders = isInClash ? edited : removeClashOrders(edited);
  const totals = Array.from(
    { length: (match.view?.event?.objective ?? 0) + TOTALS_ABOVE_OBJECTIVE },
    (_, index) => index + 1,
  );

  const renderCheckbox = (field: 'pass' | 'forced'): ReactElement => (
    <label className="check">
      <input
        type="checkbox"
        checked={orders[field] ?? false}
        onChange={({ target }) => setEdits({ ...edits, [field]: target.checked })}
      />
      <span>{t(`orders.field.${field}`)}</span>
    </label>
  );
  const renderTotal = (field: 'playBelow' | 'cancelAtOpponentTotal'): ReactElement => (
    <label className="field">
      {t(`orders.field.${field}`)}
      <select
        value={orders[field] ?? ''}
        onChange={({ target }) => setEdits({ ...edits, [field]: Number(target.value) || undefined })}
      >
        <option value="">{t(`orders.unset.${field}`)}</option>
        {totals.map((total) => (
          <option key={total}>{total}</option>
        ))}
      </select>
    </label>
  );

  return (
    <Dialog title={t('orders.title')} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (status) saveOrders(orders, onClose);
        }}
      >
        <p className="hint">{t(isInClash ? 'orders.help' : 'orders.helpOutsideClash')}</p>
        {isInClash && (
          <>
            {renderTotal('playBelow')}
            {renderCheckbox('pass')}
            {renderTotal('cancelAtOpponentTotal')}
          </>
        )}
        {renderCheckbox('forced')}
        {hasClashOrders(orders) && <p role="status">{describeOrders(t, orders)}</p>}
        <ErrorMessage text={error} />
        <button className="button button--primary" aria-disabled={busy || !status}>
          {t('orders.save')}
        </button>
      </form>
    </Dialog>
  );
}
