import type { PaymentMethod } from '@houselights/contracts/checkout';
import type { Tx } from '../../platform/platform';
import {
  applyCardEvent,
  draftOrder,
  sandboxPaid,
  submitOrder,
  type Subject,
  type Till,
} from '../../money/checkout';

export interface PastOrder {
  userId: string;
  subject: Subject;
  method: PaymentMethod;
  at: Date;
  tokenUsd: number;
}

/** Pays an order by the usual path, but at an earlier time, with the pretend card and without mail. */
export async function payInThePast(
  tx: Tx,
  today: Till,
  { userId, subject, method, at, tokenUsd }: PastOrder,
): Promise<string> {
  const price = () =>
    Promise.resolve({ usd: tokenUsd, change24hPercent: 0, ageMs: 0, source: 'demo' } as const);
  const till: Till = {
    ...today,
    db: tx,
    now: () => at,
    mailer: { send: () => Promise.resolve() },
    prices: { latest: price, forQuote: price, notices: [] },
  };
  const draft = await draftOrder(till, userId, { subject, method });
  const order = await submitOrder(tx, till, { ...draft, key: `past:${crypto.randomUUID()}` });
  if (method === 'card') await applyCardEvent(tx, till, sandboxPaid(order));
  return order.id;
}
