import { phrase } from '@houselights/contracts/i18n';
import { wholeTokens } from '@houselights/contracts/money';
import { and, eq, inArray } from 'drizzle-orm';
import { isSuspended, lockUser } from '../../../accounts/users';
import {
  grantEntitlement,
  hasForGood,
  owns,
  revokeEntitlement,
} from '../../../catalogue/entitlements';
import { findItem, itemNotFound, type ItemRecord } from '../../../catalogue/items';
import { refuse } from '../../../platform/http';
import type { Db, Tx } from '../../../platform/platform';
import { livingId, purchasesOf, updateOrder } from '../orders';
import { usualMethods } from '../services';
import { holdsWithinReach, lockStock, returnStock, soldOut, takeStock } from '../stock';
import { orders, type OrderRow } from '../tables';
import type { OrderKind, SubjectOf } from './kind';

const HOLD_MS = 10 * 60 * 1000;

/** Refuses an item that this user cannot be given now, stock aside. */
async function requireWanted(db: Db, userId: string, item: ItemRecord): Promise<void> {
  if (item.status !== 'published')
    throw refuse.because('notOnSale', phrase('This is no longer on sale.'));
  if (item.show?.state === 'cancelled')
    throw refuse.because('notOnSale', phrase('This show was cancelled.'));
  if (item.show?.state === 'ended')
    throw refuse.because('notOnSale', phrase('This show has ended.'));
  if (item.show?.held || (await isSuspended(db, item.ownerId)))
    throw refuse.because('notOnSale', phrase('This is not on sale at the moment.'));
  if (item.ownerId === userId) throw refuse.because('alreadyOwned', phrase('This is your own.'));
  if (item.physical) return;
  const has = item.access === 'paid' ? hasForGood(db, userId, item) : owns(db, userId, item.id);
  if (await has) throw refuse.because('alreadyOwned', phrase('You already have this.'));
}

/** Checks the item again under its lock, and takes one from stock unless the order holds one. */
async function take(
  tx: Tx,
  goods: Pick<OrderRow, 'userId' | 'itemId' | 'shipment' | 'heldUntil'>,
  now: Date,
): Promise<ItemRecord> {
  await lockStock(tx, String(goods.itemId));
  const found = await findItem(tx, String(goods.itemId));
  if (!found) throw refuse.notFound(phrase('That item was not found.'));
  await requireWanted(tx, goods.userId, found);
  if (!goods.heldUntil && (found.show || goods.shipment)) await takeStock(tx, goods, now);
  return found;
}

/** Gives a digital item for nothing. A ticket still counts against its show's limit. */
export async function giveItem(tx: Tx, userId: string, itemId: string, now: Date): Promise<void> {
  await lockUser(tx, userId);
  await take(tx, { userId, itemId, shipment: null, heldUntil: null }, now);
  await grantEntitlement(tx, userId, itemId, now);
}

/** A ticket, video, channel, venue pass or garment. */
export const item: OrderKind<SubjectOf<'item'>> = {
  describe: { statement: 'purchase', page: 'purchases' },
  stocked: true,

  async quote(till, userId, { itemType, itemId }) {
    const { db, now, operatorSharePercent } = till;
    const found = await findItem(db, itemId);
    if (found?.kind !== itemType || found.status === 'draft') throw itemNotFound(itemType);
    if (found.access !== 'paid') {
      throw refuse.because(
        'notOnSale',
        found.access === 'free'
          ? phrase('This is free: there is nothing to pay.')
          : phrase('This comes with a plan, and is not sold by itself.'),
      );
    }
    await requireWanted(db, userId, found);
    if (
      found.show?.ticketsLeft === 0 &&
      !(await holdsWithinReach(db, userId, itemId, now())).tickets
    )
      throw soldOut();
    const { title, ownerId, priceCents, priceCoins, physical } = found;
    return {
      order: { kind: 'item', title, itemId, payeeId: await livingId(db, ownerId) },
      price: priceCents ? { cents: priceCents } : { tokenUnits: wholeTokens(priceCoins ?? 0) },
      methods: usualMethods(till),
      operatorSharePercent,
      physical,
    };
  },

  async reserve(tx, { now }, order) {
    await take(tx, order, now());
    return updateOrder(tx, order, { heldUntil: new Date(now().getTime() + HOLD_MS) });
  },

  async fulfil(tx, { now }, order) {
    const { id, show } = await take(tx, order, now());
    await grantEntitlement(tx, order.userId, id, now());
    return { escrowed: show !== null && show.state !== 'replay' };
  },

  async reverse(tx, _till, order) {
    const { userId, itemId } = order;
    if (!itemId) return;
    if (order.status !== 'shipped') await returnStock(tx, order);
    // A garment may have been bought more than once.
    const others = and(
      purchasesOf(itemId),
      eq(orders.userId, userId),
      inArray(orders.status, ['paid', 'shipped']),
    );
    if ((await tx.$count(orders, others)) === 0) await revokeEntitlement(tx, userId, itemId);
  },

  /** The sale was made long ago, so it does not matter whether the item is on sale today. */
  async restore(tx, { now }, order) {
    const found = await findItem(tx, String(order.itemId));
    if (!found) throw refuse.notFound(phrase('That item was not found.'));
    const state = found.show?.state;
    if (state === 'cancelled') throw refuse.conflict(phrase('This show was cancelled.'));
    if (!order.shipment && (await owns(tx, order.userId, found.id)))
      throw refuse.conflict(phrase('You have got this again since.'));
    // Where it is not known, a parcel is not sent a second time.
    const shipped = order.shipment !== null && order.refundedFrom !== 'paid';
    if (!shipped) await takeStock(tx, order, now());
    await grantEntitlement(tx, order.userId, found.id, now());
    return {
      status: shipped ? 'shipped' : 'paid',
      escrowed: state === 'upcoming' || state === 'live',
    };
  },
};
