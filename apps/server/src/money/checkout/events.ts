import type { LineRow, OrderRow } from './tables';

/** What a refund or its undoing moved of one line. All are zero or above. */
export interface MovedLine {
  lineId: string;
  amount: bigint;
  tax: bigint;
  /** In the order's currency; null where the line's worth is not known. */
  cents: number | null;
  taxCents: number | null;
}

export interface OrderMoved {
  orderId: string;
  /** The key of the transfer in the ledger, and of its rows in `order_postings`. */
  ref: string;
  lines: MovedLine[];
}

/** All but the first come last in their transaction, after the ledger. A card payment that could not be honoured has none. */
declare module '../../platform/platform/events' {
  interface Events {
    /** Before its stock and money are taken, which may still undo it. Take no lock here. */
    orderDelivered: { order: OrderRow; lines: LineRow[] };
    /** Also for an order that came to nothing. */
    orderPaid: { orderId: string; kind: OrderRow['kind'] };
    orderRefunded: OrderMoved;
    /** A lost dispute has been overturned, so this much of a refund is undone. */
    orderReinstated: OrderMoved;
  }
}
