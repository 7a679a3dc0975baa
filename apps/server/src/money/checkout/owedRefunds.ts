/** Refunding all of an item's buyers: promised at once, then made by jobs, one buyer a transaction. */
import { mails, type ItemFate } from '@houselights/contracts/mails';
import { and, eq, gt, inArray, sql } from 'drizzle-orm';
import { users } from '../../accounts/users';
import { CALENDAR_FILE, CALENDAR_TYPE, calendarFile, findItem } from '../../catalogue/items';
import { rowsOf, type Queue, type Tx } from '../../platform/platform';
import { lockAccounts } from '../ledger';
import { mailUser, refundLetter, valuesOf } from './mails';
import { findOrder, refundableFor } from './orders';
import { amountOf } from './parts';
import { accountsOfRefund, type Refund } from './postings';
import { bookSilently, sendRefund, takeBack } from './refunds';
import { PERSISTENT, type Till } from './services';
import { lockStock, releaseHolds } from './stock';
import { orderLines, orders, owedRefunds, type LineRow } from './tables';

/** A job makes this many and then queues the next, so that several items take turns. */
const BATCH = 25;
const batches: Queue<{ itemId: string; after?: string }> = { name: 'owed-refunds', ...PERSISTENT };
/** A refund that fails is tried again apart, and holds up no other. */
const strays: Queue<{ itemId: string; orderId: string }> = {
  name: 'owed-refunds-again',
  ...PERSISTENT,
};

type Owed = typeof owedRefunds.$inferSelect;

/** Gives the buyers who are owed a refund of the item. A newer reason replaces an older. */
export async function refundAll(
  tx: Tx,
  { jobs }: Till,
  itemId: string,
  { why, title, withNews = false }: ItemFate & { withNews?: boolean },
): Promise<string[]> {
  await lockStock(tx, itemId);
  await releaseHolds(tx, itemId);
  // The foreign key would lock the orders anyway, but in no order, and a pass is locked for its other nights too.
  const buyers = await rowsOf<{ userId: string }>(
    tx,
    sql`with paid as (select id, user_id from orders where ${refundableFor(itemId)}
        order by id for key share),
      owed as (
        insert into owed_refunds (item_id, order_id, why, title, with_news)
        select ${itemId}::uuid, id, ${why}::text, ${title}::text, ${withNews}::boolean from paid
        on conflict (item_id, order_id) do update
        set why = excluded.why, title = excluded.title, with_news = excluded.with_news
        where excluded.with_news)
      select distinct user_id as "userId" from paid`,
  );
  if (buyers.length > 0) await jobs.enqueue(tx, batches, { itemId });
  return buyers.map(({ userId }) => userId);
}

async function tellBuyer(
  tx: Tx,
  till: Till,
  userId: string,
  { itemId, why, title, withNews }: Owed,
  made: Refund[],
): Promise<void> {
  const item = withNews ? await findItem(tx, itemId) : undefined;
  if (!item?.show) {
    for (const { order, parts } of made) {
      await mailUser(tx, till, userId, () => ({
        ...refundLetter(till, order, amountOf(parts), { why, title }),
        urgency: 'bulk',
      }));
    }
    return;
  }
  const { startsAt, timezone: timeZone } = item.show;
  const show = { showId: itemId, title, startsAt: startsAt.toISOString(), timeZone };
  const calendar = { filename: CALENDAR_FILE, contentType: CALENDAR_TYPE };
  await mailUser(tx, till, userId, () => {
    const refunds = made.map(({ order, parts }) => valuesOf(order, amountOf(parts)));
    return {
      ...mails.showNewsWithRefund({ ...show, why, refunds }, till.site),
      urgency: 'bulk',
      ...((why === 'cancelled' || why === 'takenDown') && {
        attachments: [{ ...calendar, content: calendarFile(till.site, item, till.now()) }],
      }),
    };
  });
}

/** Makes all that one buyer is owed of the item. Locks: the buyer, the stock, the orders, the accounts. */
async function refundBuyer(tx: Tx, till: Till, itemId: string, userId: string): Promise<void> {
  await tx.select({ id: users.id }).from(users).where(eq(users.id, userId)).for('no key update');
  const ofItem = eq(owedRefunds.itemId, itemId);
  const theirs = await tx
    .select({ orderId: orders.id, stockId: orderLines.itemId })
    .from(orders)
    .innerJoin(owedRefunds, and(eq(owedRefunds.orderId, orders.id), ofItem))
    .innerJoin(orderLines, eq(orderLines.orderId, orders.id))
    .where(eq(orders.userId, userId));
  for (const stockId of new Set(theirs.flatMap((line) => line.stockId ?? []).sort()))
    await lockStock(tx, stockId);
  const ids = theirs.map(({ orderId }) => orderId);
  const locked = await tx
    .select()
    .from(orders)
    .where(inArray(orders.id, ids))
    .orderBy(orders.id)
    .for('update');
  const [owed] = await tx
    .delete(owedRefunds)
    .where(and(ofItem, inArray(owedRefunds.orderId, ids)))
    .returning();
  if (!owed) return;

  const lines = (line: LineRow): boolean => line.itemId === itemId && line.goods !== 'postage';
  const made: Refund[] = [];
  for (const order of locked) {
    // Nothing is left of one that the console or a bank has refunded meanwhile.
    const refund = await takeBack(tx, till, order, { lines });
    if (refund) made.push(refund);
  }
  if (made.length > 1) await lockAccounts(tx, made.flatMap(accountsOfRefund));
  for (const refund of made) {
    await sendRefund(tx, till, refund);
    await bookSilently(tx, till, refund);
  }
  await tellBuyer(tx, till, userId, owed, made);
}

export function handleOwedRefunds(till: Till): void {
  const { db, jobs, log } = till;

  /** Looks again afterwards, since an account may have adopted a guest's order meanwhile. */
  async function settle(itemId: string, orderId: string): Promise<void> {
    const owed = and(eq(owedRefunds.itemId, itemId), eq(owedRefunds.orderId, orderId));
    while ((await db.$count(owedRefunds, owed)) > 0) {
      const order = await findOrder(db, orderId);
      if (order) await db.transaction((tx) => refundBuyer(tx, till, itemId, order.userId));
    }
  }

  jobs.handle(strays, ({ itemId, orderId }) => settle(itemId, orderId));
  jobs.handle(batches, async ({ itemId, after }, { signal }) => {
    const due = await db
      .select({ orderId: owedRefunds.orderId })
      .from(owedRefunds)
      .where(
        and(eq(owedRefunds.itemId, itemId), after ? gt(owedRefunds.orderId, after) : undefined),
      )
      .orderBy(owedRefunds.orderId)
      .limit(BATCH);
    for (const { orderId } of due) {
      signal.throwIfAborted();
      await settle(itemId, orderId).catch(async (err: unknown) => {
        log.warn({ err, orderId }, 'A refund failed, and will be tried again');
        await db.transaction((tx) => jobs.enqueue(tx, strays, { itemId, orderId }));
      });
    }
    const last = due[BATCH - 1]?.orderId;
    if (last) await db.transaction((tx) => jobs.enqueue(tx, batches, { itemId, after: last }));
  });
}
