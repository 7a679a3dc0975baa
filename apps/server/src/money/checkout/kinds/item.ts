import { phrase } from '@houselights/contracts/i18n';
import { lockUser } from '../../../accounts/users';
import { addsNothing, grantEntitlement } from '../../../catalogue/entitlements';
import { findItem, itemNotFound } from '../../../catalogue/items';
import { refuse } from '../../../platform/http';
import { titleOf } from '../../../platform/languages';
import type { Limit } from '../../../platform/limits';
import type { Db, Tx } from '../../../platform/platform';
import {
  chooseOffer,
  discountFor,
  findStanding,
  requireStock,
  titleOfOffer,
  whyWithheld,
  type Standing,
} from '../../offers';
import { issueTickets, restoreTickets, withdrawTickets } from '../../tickets';
import { chiefPayee, orderLinesOf } from '../lines';
import { updateOrder } from '../orders';
import { usualMethods, type Till } from '../services';
import { lockForSale, returnSeats, returnStock, takeOfItem, takeStock, type Need } from '../stock';
import type { LineRow, OrderRow } from '../tables';
import { priceOffer } from './itemPrice';
import { NOBODY, type OrderKind, type SubjectOf } from './kind';

const HOLD_MS = 10 * 60 * 1000;
const CODE_TRIES: Limit = { what: 'codes tried', max: 120, windowS: 15 * 60 };

type Wish = Pick<OrderRow, 'userId' | 'gift' | 'quantity' | 'accessHours'>;

/** Refuses what would give the buyer nothing. Garments, gifts and several at once can always be bought again. True if the buyer was found to lack it. */
async function requireWanted(
  db: Db,
  wish: Wish,
  items: Pick<Standing, 'id' | 'ownerId' | 'physical'>[],
  now: Date,
): Promise<boolean> {
  const { userId, gift, quantity, accessHours } = wish;
  const others = items.filter(({ ownerId }) => ownerId !== userId);
  if (others.length === 0) throw refuse.because('alreadyOwned', phrase('This is your own.'));
  if (gift || quantity > 1 || userId === NOBODY || others.some(({ physical }) => physical))
    return false;
  const ids = others.map(({ id }) => id);
  if (await addsNothing(db, userId, ids, accessHours, now))
    throw refuse.because('alreadyOwned', phrase('You already have this.'));
  return true;
}

async function itemsOf(db: Db, ids: string[]): Promise<Standing[]> {
  const items: Standing[] = [];
  for (const id of ids) {
    const found = await findStanding(db, id);
    if (!found) throw refuse.notFound(phrase('That item was not found.'));
    items.push(found);
  }
  return items;
}

/** Locks the stock of items in the order that everything does, and gives them as they then stand. */
async function lockItems(tx: Tx, ids: string[]): Promise<Standing[]> {
  const sorted = [...ids].sort();
  for (const id of sorted) await lockForSale(tx, id);
  return itemsOf(tx, sorted);
}

function requireOnSale(items: Standing[]): void {
  for (const item of items) {
    const problem = whyWithheld(item);
    if (problem) throw refuse.because('notOnSale', problem);
  }
}

const itemIdsOf = (lines: LineRow[]): string[] => lines.flatMap(({ itemId }) => itemId ?? []);

/** Its items, then its offer. A garment with no size of its own has the parcel's. */
function needsOf(order: OrderRow, lines: LineRow[]): Need[] {
  const { quantity, shipment } = order;
  const goods = lines.flatMap(({ itemId, goods, size }): Need[] => {
    const chosen = goods === 'physical' ? (size ?? shipment?.size ?? '') : null;
    return itemId ? [{ kind: 'item', refId: itemId, size: chosen, quantity }] : [];
  });
  const refId = order.offerId ?? String(order.itemId);
  return [...goods, { kind: 'offer', refId, size: null, quantity }];
}

/** The buyer's lock is all that this needs. */
async function requireStillWanted(
  tx: Tx,
  order: OrderRow,
  lines: LineRow[],
  now: Date,
): Promise<boolean> {
  return requireWanted(tx, order, await itemsOf(tx, itemIdsOf(lines)), now);
}

/** Checks the items again under their locks, and takes whatever the order does not hold already. */
async function take(tx: Tx, { now }: Till, order: OrderRow, lines: LineRow[]): Promise<void> {
  const needs = needsOf(order, lines);
  if (order.discountId)
    needs.push({ kind: 'discount', refId: order.discountId, size: null, quantity: 1 });
  requireOnSale(await lockItems(tx, itemIdsOf(lines)));
  await takeStock(tx, order.id, needs, now());
}

/** Gives a digital item for nothing. A ticket still counts against its show's limit. */
export async function giveItem(tx: Tx, userId: string, itemId: string, now: Date): Promise<void> {
  await lockUser(tx, userId);
  const items = await lockItems(tx, [itemId]);
  requireOnSale(items);
  await requireWanted(tx, { userId, gift: false, quantity: 1, accessHours: null }, items, now);
  await takeOfItem(tx, { kind: 'item', refId: itemId, size: null, quantity: 1 }, now);
  await grantEntitlement(tx, userId, itemId, now, 'code');
}

/** Tickets, videos, channels, venue passes and garments, one kind or several in a pass. */
export const item: OrderKind<SubjectOf<'item'>> = {
  describe: { statement: 'purchase', page: 'purchases' },
  stocked: true,

  async quote(till, userId, subject) {
    const { db, limits, operatorSharePercent } = till;
    const { itemType, itemId, discountCode, presaleCode, quantity = 1, gift = false } = subject;
    const buyer = { userId, now: till.now() };
    const found = await findItem(db, itemId);
    if (found?.kind !== itemType || found.status === 'draft') throw itemNotFound(itemType);
    // An estimate is limited by its network address.
    if ((discountCode || presaleCode) && userId !== NOBODY) await limits.spend(CODE_TRIES, userId);
    const offer = await chooseOffer(db, found, subject, buyer);
    const { id, accessHours } = offer;
    await requireWanted(db, { userId, gift, quantity, accessHours }, offer.items, buyer.now);
    await requireStock(db, offer, subject, buyer);
    const discount = discountCode
      ? await discountFor(db, discountCode, { ...buyer, offerId: id })
      : undefined;
    const priced = await priceOffer(till, offer, subject, discount);
    return {
      ...priced,
      order: {
        kind: 'item',
        title: titleOfOffer(offer),
        itemId,
        payeeId: chiefPayee(priced.lines.flatMap(({ payees }) => payees)),
        offerId: id === itemId ? null : id,
        quantity,
        gift,
        accessHours,
      },
      methods: usualMethods(till),
      operatorSharePercent,
      physical: offer.items.some(({ physical }) => physical),
    };
  },

  async reserve(tx, till, order) {
    const lines = await orderLinesOf(tx, order.id);
    await requireStillWanted(tx, order, lines, till.now());
    await take(tx, till, order, lines);
    return updateOrder(tx, order, { heldUntil: new Date(till.now().getTime() + HOLD_MS) });
  },

  async release(tx, _till, order) {
    await returnStock(tx, order.id);
    await updateOrder(tx, order, { heldUntil: null });
  },

  async fulfil(tx, { now }, order, lines) {
    const isLacked = await requireStillWanted(tx, order, lines, now());
    const { id: orderId, userId: buyerId, quantity, gift, accessHours } = order;
    await issueTickets(tx, {
      orderId,
      buyerId,
      title: titleOf(order),
      itemIds: itemIdsOf(lines),
      quantity,
      gift,
      accessHours,
      isLacked,
      now: now(),
    });
    return {};
  },

  take,

  async reverse(tx, till, order, lines, last) {
    const itemIds = itemIdsOf(lines);
    const sent = order.status === 'shipped';
    await returnStock(tx, order.id, { itemIds: last ? undefined : itemIds, sent });
    await withdrawTickets(tx, till, order.id, { itemIds });
  },

  async reduce(tx, till, order, count) {
    await returnSeats(tx, order.id, count);
    await withdrawTickets(tx, till, order.id, { count });
  },

  /** The sale was made long ago, so it does not matter whether the items are on sale today. */
  async restore(tx, till, order, lines) {
    const { id, userId, shipment, gift, quantity, accessHours } = order;
    const [itemIds, now] = [itemIdsOf(lines), till.now()];
    const items = await lockItems(tx, itemIds);
    if (items.some(({ show }) => show?.state === 'cancelled'))
      throw refuse.conflict(phrase('This show was cancelled.'));
    const forOne = !shipment && !gift && quantity === 1;
    if (forOne && (await addsNothing(tx, userId, itemIds, accessHours, now)))
      throw refuse.conflict(phrase('You have got this again since.'));
    // Where it is not known, a parcel is not sent a second time.
    const shipped = shipment !== null && order.refundedFrom !== 'paid';
    const needs = needsOf(order, lines).filter(({ size }) => size === null || !shipped);
    await takeStock(tx, id, needs, now);
    await restoreTickets(tx, till, id, { itemIds, count: shipment ? undefined : quantity });
    return { status: shipped ? 'shipped' : 'paid' };
  },
};
