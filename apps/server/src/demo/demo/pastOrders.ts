import { roundSum } from '@houselights/contracts/charges';
import { minorPerUnit } from '@houselights/contracts/currency';
import type { Tx } from '../../platform/platform';
import {
  applyCardEvent,
  draftOrder,
  sandboxPaid,
  submitOrder,
  type Payment,
  type Till,
} from '../../money/checkout';
import { TOKEN_US_CENTS } from './steps/kit';

export interface PastOrder extends Pick<Payment, 'subject' | 'method' | 'buyer' | 'shipment'> {
  userId: string;
  at: Date;
}

/** The till at an earlier time, with the demo's price for the token and without mail. */
export function tillOfThePast(tx: Tx, today: Till, at: Date): Till {
  const usd = roundSum(TOKEN_US_CENTS) / minorPerUnit();
  const price = () =>
    Promise.resolve({ usd, change24hPercent: 0, ageMs: 0, source: 'demo' } as const);
  return {
    ...today,
    db: tx,
    now: () => at,
    mailer: { send: () => Promise.resolve() },
    prices: { latest: price, forQuote: price, notices: [] },
  };
}

/** Pays an order by the usual path, but at an earlier time and with the pretend card. */
export async function payInThePast(
  tx: Tx,
  today: Till,
  { userId, at, ...payment }: PastOrder,
): Promise<string> {
  const till = tillOfThePast(tx, today, at);
  const draft = await draftOrder(till, userId, payment);
  const order = await submitOrder(tx, till, { ...draft, key: `past:${crypto.randomUUID()}` });
  if (payment.method === 'card') await applyCardEvent(tx, till, sandboxPaid(order));
  return order.id;
}
