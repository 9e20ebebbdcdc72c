export { OrdersButton } from './OrdersButton.tsx';
export { useOrdersNotice } from './useOrdersNotice.tsx';
