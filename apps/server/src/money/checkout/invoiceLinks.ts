import type { InvoiceLinks } from '@houselights/contracts/tax';
import type { OrderRow } from './tables';

/** What has an invoice. Gifts of money and top-ups sell nothing, and nor does a plan until it is charged. */
export const isSale = ({ delivered, kind, amount }: OrderRow): boolean =>
  delivered && kind !== 'donation' && kind !== 'topUp' && (amount > 0n || kind !== 'plan');

export function invoiceLinksOf(order: OrderRow): InvoiceLinks {
  if (!isSale(order)) return {};
  const wasRefunded = order.refundedAmount > 0n || order.reinstatements > 0;
  return {
    invoiceUrl: `/api/orders/${order.id}/invoice.pdf`,
    ...(wasRefunded && { creditNoteUrl: `/api/orders/${order.id}/credit-notes.pdf` }),
  };
}
