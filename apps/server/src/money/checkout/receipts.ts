import { forGuest, mails } from '@houselights/contracts/mails';
import { playPath } from '@houselights/contracts/paths';
import { lte } from 'drizzle-orm';
import { issueLoginLink } from '../../accounts/mailedLinks';
import { isGuest, userFields } from '../../accounts/users';
import {
  CALENDAR_FILE,
  CALENDAR_TYPE,
  calendarFile,
  findItem,
  type ItemRecord,
} from '../../catalogue/items';
import type { Tx } from '../../platform/platform';
import { kindOf } from './kinds';
import { orderLinesOf } from './lines';
import { parcelOf, valuesOf } from './mails';
import { isPaid, updateOrder } from './orders';
import type { Till } from './services';
import { orders, type LineRow, type OrderRow } from './tables';

const DAY_MS = 24 * 60 * 60 * 1000;
/** A guest's link lasts this long after the receipt, or after the last of its shows has begun. */
const GUEST_LINK_MS = 7 * DAY_MS;
/** Writing a receipt at once would slow those who are still in line. The longest line takes about this long. */
const RUSH_HOLD_MS = 30_000;
const OWED_AT_ONCE = 25;

const readBuyer = userFields('id', 'email', 'language', 'guestKey');

async function itemsOf(tx: Tx, order: OrderRow, lines: LineRow[]): Promise<ItemRecord[]> {
  if (order.kind !== 'item') return [];
  const found = [];
  for (const id of new Set(lines.flatMap((line) => (line.reversedBy ? [] : (line.itemId ?? [])))))
    found.push(await findItem(tx, id));
  return found.filter((item) => item != null);
}

function taxesOf(lines: LineRow[]): { percent: number; amount: string }[] {
  const byRate = new Map<number, bigint>();
  for (const { taxRatePpm, tax } of lines)
    if (taxRatePpm && tax > 0n) byRate.set(taxRatePpm, (byRate.get(taxRatePpm) ?? 0n) + tax);
  return [...byRate].map(([ppm, tax]) => ({ percent: ppm / 10_000, amount: String(tax) }));
}

/** The player, where the buyer has just one thing to watch. */
function playerOf({ gift, quantity }: OrderRow, [item, another]: ItemRecord[]): string | null {
  if (!item || another || gift || quantity > 1) return null;
  const { kind, id } = item;
  return kind === 'program' || kind === 'video' ? playPath({ kind, _id: id }) : null;
}

/** With each coming show's time and calendar file, and for a guest a link that logs them in. */
export async function mailReceipt(
  tx: Tx,
  till: Till,
  order: OrderRow,
  lines: LineRow[],
  paidAt = till.now(),
): Promise<void> {
  const { site, mailer, now } = till;
  if (order.receiptOwedSince) await updateOrder(tx, order, { receiptOwedSince: null });
  const buyer = await readBuyer(tx, order.userId);
  if (!buyer) return;
  const kind = kindOf(order);
  const items = await itemsOf(tx, order, lines);
  const coming = items
    .flatMap((item) => (item.show?.state === 'upcoming' ? { item, ...item.show } : []))
    .sort((a, b) => a.startsAt.getTime() - b.startsAt.getTime());

  const lastMs = Math.max(now().getTime(), ...coming.map(({ startsAt }) => startsAt.getTime()));
  const loginPath = isGuest(buyer)
    ? await issueLoginLink(tx, till, {
        email: buyer.email,
        guestId: buyer.id,
        expiresAt: new Date(lastMs + GUEST_LINK_MS),
        to:
          playerOf(order, items) ?? (order.kind === 'donation' ? '/transactions' : '/my-purchases'),
      })
    : null;

  await mailer.send(tx, buyer, () => {
    const own = kind.letter?.(till, order);
    if (own) return forGuest(loginPath, own);
    const letter = mails.receipt(
      {
        ...valuesOf(order),
        loginPath,
        page: kind.describe.page,
        paidAt: paidAt.toISOString(),
        parcel: order.shipment && parcelOf(order.shipment),
        addedUnits: order.tokenUnits ? String(order.tokenUnits) : null,
        // What the total paid for, though a ticket may have been refunded since.
        quantity: lines[0]?.quantity ?? order.quantity,
        discountCode: order.discountCode,
        taxes: taxesOf(lines),
        shows: coming.map(({ item, startsAt, timezone }) => ({
          title: item.title,
          startsAt: startsAt.toISOString(),
          timeZone: timezone,
        })),
      },
      site,
    );
    const attachments = coming.map(({ item }, index) => ({
      filename: coming.length > 1 ? `${index + 1}-${CALENDAR_FILE}` : CALENDAR_FILE,
      contentType: CALENDAR_TYPE,
      content: calendarFile(site, item, now()),
    }));
    return { ...letter, attachments };
  });
}

/** Mails the receipts that a rush has held back. An order that has been refunded since has had its letter. */
export async function mailOwedReceipts(till: Till): Promise<void> {
  const isDue = lte(orders.receiptOwedSince, new Date(till.now().getTime() - RUSH_HOLD_MS));
  async function mailSome(tx: Tx): Promise<boolean> {
    const owed = await tx
      .select()
      .from(orders)
      .where(isDue)
      .orderBy(orders.receiptOwedSince)
      .limit(OWED_AT_ONCE)
      .for('no key update', { skipLocked: true });
    for (const order of owed) {
      const paidAt = order.receiptOwedSince ?? order.createdAt;
      if (isPaid(order))
        await mailReceipt(tx, till, order, await orderLinesOf(tx, order.id), paidAt);
      else await updateOrder(tx, order, { receiptOwedSince: null });
    }
    return owed.length === OWED_AT_ONCE;
  }
  while (await till.db.transaction(mailSome));
}
