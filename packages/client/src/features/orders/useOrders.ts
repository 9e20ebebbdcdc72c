import type { Match, Orders, OrderStatus } from '@evr/protocol';
import { keepPreviousData } from '@tanstack/react-query';
import { callApi, invalidateQueries, useApiQuery } from '../../api/index.ts';
import { useAction, type Action } from '../../shell/session/useAction.ts';

export type OrdersMatch = Pick<Match, 'id' | 'version' | 'you' | 'view'>;

interface OrderControls extends Omit<Action, 'run'> {
  /** Undefined until it has loaded. */
  status: OrderStatus | undefined;
  saveOrders: (orders: Orders, onSuccess?: () => void) => void;
}

/** Orders are not in the match's feed, so they are read again at each version while `enabled` is true. */
export function useOrders({ id, version }: OrdersMatch, enabled: boolean): OrderControls {
  const params = { id };
  const { data } = useApiQuery(
    'GET /matches/:id/orders',
    { params },
    { enabled, revision: version, gcTime: 0, placeholderData: keepPreviousData },
  );
  const { run, ...action } = useAction();
  const saveOrders: OrderControls['saveOrders'] = (body, onSuccess) =>
    run(async () => {
      await callApi('PUT /matches/:id/orders', { params, body });
      await invalidateQueries('GET /matches/:id/orders');
      onSuccess?.();
    });
  return { ...action, status: data, saveOrders };
}
