import { hasClashOrders, removeClashOrders, type Orders } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { useTapGuard } from '../../base/browser/tap-guard.ts';
import { useT } from '../../base/i18n/useT.ts';
import { describeOrders, suggestOrders } from './clash-orders.ts';
import { OrdersDialog } from './OrdersDialog.tsx';
import { useOrders, type OrdersMatch } from './useOrders.ts';

interface OrdersNoticeProps {
  text: string;
  buttons: { label: string; onClick: () => void; isPrimary?: boolean }[];
}

function OrdersNotice({ text, buttons }: OrdersNoticeProps): ReactElement {
  return (
    <div className="match-notice" ref={useTapGuard<HTMLDivElement>(text)}>
      <span role="status">{text}</span>
      {buttons.map(({ label, onClick, isPrimary }) => (
        <button key={label} className={isPrimary ? 'button button--primary' : 'button'} onClick={onClick}>
          {label}
        </button>
      ))}
    </div>
  );
}

/**
 * Returns a notice that states the player's Clash orders or their cancellation, or that offers orders while an
 * absent opponent has the turn. It is undefined outside a Clash.
 */
export function useOrdersNotice(
  match: OrdersMatch,
  { isEnabled, isOpponentAway }: { isEnabled: boolean; isOpponentAway: boolean },
): ReactElement | undefined {
  const t = useT();
  const { you, view } = match;
  const isActive = isEnabled && you !== null && view?.phase === 'clash';
  const { status, saveOrders, error } = useOrders(match, isActive);
  const [dialog, setDialog] = useState<{ suggestion?: Orders } | null>(null);

  function renderNotice(): ReactElement | undefined {
    if (!isActive || !status) return undefined;
    const { orders, cancelledBy } = status;
    if (hasClashOrders(orders)) {
      const buttons = [
        { label: t('orders.withdraw'), onClick: () => saveOrders(removeClashOrders(orders)) },
        { label: t('orders.change'), onClick: () => setDialog({}) },
      ];
      return (
        <OrdersNotice
          text={error ?? t('orders.given', { orders: describeOrders(t, orders) })}
          buttons={buttons}
        />
      );
    }
    if (view.sides[you].asked)
      return cancelledBy && <OrdersNotice text={t(`orders.cancelled.${cancelledBy}`)} buttons={[]} />;
    const suggestion = isOpponentAway && view.sides[you].inPlay.length > 0 && suggestOrders(view, you);
    if (!suggestion) return undefined;
    const buttons = [
      { label: t('orders.give'), onClick: () => saveOrders({ ...orders, ...suggestion }), isPrimary: true },
      { label: t('orders.change'), onClick: () => setDialog({ suggestion }) },
    ];
    return <OrdersNotice text={error ?? describeOrders(t, suggestion)} buttons={buttons} />;
  }

  const notice = renderNotice();
  if (!notice && !dialog) return undefined;
  return (
    <>
      {notice}
      {dialog && <OrdersDialog match={match} {...dialog} onClose={() => setDialog(null)} />}
    </>
  );
}
