import { useState, type ReactElement } from 'react';
import { Icon } from '../../base/art/Icon.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { OrdersDialog } from './OrdersDialog.tsx';
import type { OrdersMatch } from './useOrders.ts';

export function OrdersButton({ match }: { match: OrdersMatch }): ReactElement {
  const t = useT();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button className="button button--quiet" onClick={() => setIsOpen(true)}>
        <Icon name="next" />
        {t('orders.title')}
      </button>
      {isOpen && <OrdersDialog match={match} onClose={() => setIsOpen(false)} />}
    </>
  );
}
