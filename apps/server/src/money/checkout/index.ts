export { earningsOf, recordCardPayout, type Earnings } from './earnings';
export { giveItem, type Subject } from './kinds';
export { openCheckout, type Checkout } from './module';
export { putCharity } from './recipients';
export { checkoutSweep, type Till } from './services';
export { countTickets, lockStock } from './stock';
export {
  charities,
  orderLines,
  orderPostings,
  orders,
  orderShares,
  type LineRow,
  type OrderRow,
  type PostingRow,
} from './tables';
export type { MovedLine, OrderMoved } from './events';
export { orderLinesOf } from './lines';
export { applyCardEvent } from './cardEvents';
export { sandboxPaid } from './cardRoutes';
export { linesOf, readPaymentOptions } from './options';
export { draftOrder, type Payment } from './draft';
export { refundOrder } from './operator';
export { submitOrder } from './place';
export {
  adoptedKeyPrefix,
  ticketsIn,
  ASSET_OF,
  countBuyers,
  partRefunded,
  toCharge,
} from './orders';
export { addressOf } from './mails';
export { stopTokenPlans } from './tokenPlans';
export { invoiceLinksOf, isSale } from './invoiceLinks';
export { cardTipOf, tipByCard } from './cardTips';
export { mailReceipt } from './receipts';
