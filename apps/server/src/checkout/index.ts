export { earningsOf, recordCardPayout, type Earnings } from './earnings';
export { giveItem } from './fulfil';
export { openCheckout, type Checkout } from './module';
export { putCharity } from './recipients';
export { checkoutSweep } from './services';
export { countTickets } from './stock';
export { charities, orders, type OrderRow } from './tables';
export type { PastOrder } from './pastOrders';
