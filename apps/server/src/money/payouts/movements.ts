/** Follows the site's balance at the processor, for its fees and for reversed transfers. */
import { and, eq, isNotNull, isNull, like, lt, notExists, or } from 'drizzle-orm';
import type { Db, Tx } from '../../platform/platform';
import { sandboxId, type CardFee } from '../cards';
import { orders } from '../checkout';
import { accounts, transfer } from '../ledger';
import { bookReversal } from './books';
import { DAY_MS, HOUR_MS, type Payer } from './settings';
import { cardFees, payoutMarks } from './tables';

const BATCH_ROWS = 500;
/** A payment that no order has claimed by then was not this site's. */
const UNCLAIMED_MS = 30 * DAY_MS;
const SANDBOX_FEE_PERCENT = 3;

export const feeKey = (id: string): string => `fee:${id}`;

/** The sandbox keeps no records, so its pretend fees are worked out from the orders. */
export async function sandboxFees(db: Db): Promise<CardFee[]> {
  const charged = db.select().from(cardFees).where(eq(cardFees.paymentId, orders.cardPaymentId));
  const paid = await db
    .select()
    .from(orders)
    .where(and(like(orders.cardPaymentId, sandboxId('%')), notExists(charged)));
  return paid.map(({ id, amount, cardPaymentId, createdAt }) => ({
    id: sandboxId(id),
    paymentId: cardPaymentId,
    cents: Math.max(1, Math.round((Number(amount) * SANDBOX_FEE_PERCENT) / 100)),
    description: 'Sandbox fee',
    at: createdAt,
  }));
}

/** Notes them, and books every fee that is known to be this site's. */
export async function bookFees(db: Db, fees: CardFee[]): Promise<void> {
  const rows = fees.map(({ at, ...fee }) => ({ ...fee, createdAt: at }));
  for (let from = 0; from < rows.length; from += BATCH_ROWS)
    await db
      .insert(cardFees)
      .values(rows.slice(from, from + BATCH_ROWS))
      .onConflictDoNothing();
  const due = await db
    .select({ fee: cardFees, orderId: orders.id })
    .from(cardFees)
    .leftJoin(orders, eq(orders.cardPaymentId, cardFees.paymentId))
    .where(and(eq(cardFees.booked, false), or(isNull(cardFees.paymentId), isNotNull(orders.id))));
  for (const { fee, orderId } of due) {
    const legs = [
      { account: accounts.fees, amount: BigInt(-fee.cents) },
      { account: accounts.outside('cents'), amount: BigInt(fee.cents) },
    ];
    await db.transaction(async (tx: Tx) => {
      await tx.update(cardFees).set({ booked: true, orderId }).where(eq(cardFees.id, fee.id));
      await transfer(tx, { key: feeKey(fee.id), kind: 'fee', legs, at: fee.createdAt });
    });
  }
}

/** It begins an hour before it is first called, and each reading overlaps the last by as much. */
export async function readMovements(payer: Payer): Promise<void> {
  const { db, cards, settings, now } = payer;
  if (!cards || (!settings.connect && settings.fees === 'off')) return;
  const [name, at] = ['movementsRead', now()] as const;
  await db.insert(payoutMarks).values({ name, at }).onConflictDoNothing();
  const [last = { at }] = await db.select().from(payoutMarks).where(eq(payoutMarks.name, name));
  const moved = await cards.connect.movementsSince(new Date(last.at.getTime() - HOUR_MS));
  for (const sent of moved.reversed) await db.transaction((tx) => bookReversal(tx, payer, sent));
  if (settings.fees !== 'off') {
    const fees = cards.kind === 'sandbox' ? await sandboxFees(db) : moved.fees;
    await bookFees(
      db,
      fees.filter(({ paymentId }) => paymentId ?? settings.fees === 'all'),
    );
  }
  const old = lt(cardFees.createdAt, new Date(at.getTime() - UNCLAIMED_MS));
  await db.delete(cardFees).where(and(eq(cardFees.booked, false), old));
  await db.update(payoutMarks).set({ at }).where(eq(payoutMarks.name, name));
}
