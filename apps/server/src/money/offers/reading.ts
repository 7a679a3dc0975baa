/** Offers as a buyer and an owner see them. */
import { hasTokens } from '@houselights/contracts/currency';
import { say, t } from '@houselights/contracts/i18n';
import type {
  ManagedOffer,
  OfferItem,
  OfferState,
  OfferTerms,
  SaleOffer,
} from '@houselights/contracts/offers';
import type { PurchasableKind } from '@houselights/contracts/paths';
import { normalizeCode } from '@houselights/contracts/schemas/typed';
import { inArray, sql } from 'drizzle-orm';
import { manages } from '../../catalogue/entitlements';
import { clothesStock, type ItemRecord } from '../../catalogue/items';
import type { Caller } from '../../platform/http';
import { toImage } from '../../platform/images';
import { rowsOf, type Db } from '../../platform/platform';
import { isDefault, isHidden, priceOf, whyUnsold, type OfferRecord } from './records';
import type { OfferRow } from './tables';
import { countTaken, findHeld, heldOf, type Held } from './taken';

export interface Shopper {
  userId: string | null;
  presaleCode?: string | undefined;
}

export const managesAll = (caller: Caller, { items }: Pick<OfferRecord, 'items'>): boolean =>
  items.every((item) => manages(caller, item));

/** Whether it is not hidden from them. A follower of any of its items' stars counts. */
export async function isOpenTo(db: Db, offer: OfferRecord, shopper: Shopper): Promise<boolean> {
  const { userId, presaleCode } = shopper;
  if (!isHidden(offer) || (presaleCode && normalizeCode(presaleCode) === offer.presaleCode))
    return true;
  const starIds = offer.items.flatMap(({ starId }) => starId ?? []);
  if (!offer.forFollowers || !userId || starIds.length === 0) return false;
  const follows = sql`select 1 from favorites where user_id = ${userId} and item_id in ${starIds}`;
  return (await rowsOf(db, follows)).length > 0;
}

/** Where its owner's switch and dates leave it. */
export function windowOf(offer: OfferRow, now: Date): Exclude<OfferState, 'soldOut'> {
  if (!offer.onSale || (offer.onSaleUntil && offer.onSaleUntil <= now)) return 'over';
  return offer.onSaleFrom && offer.onSaleFrom > now ? 'notYet' : 'onSale';
}

interface Stock {
  taken: Map<string, number>;
  /** What looks taken, but this buyer can have. */
  reach: Held[];
  sizes: (typeof clothesStock.$inferSelect)[];
}

/** Asks only about what has a limit. */
export async function readStock(
  db: Db,
  listed: OfferRecord[],
  buyer: { userId: string | null; now: Date },
): Promise<Stock> {
  const items = listed.flatMap((offer) => offer.items);
  const ids = (rows: { id: string }[]): string[] => [...new Set(rows.map(({ id }) => id))];
  const limited = ids(listed.filter(({ limit }) => limit !== null));
  const garments = ids(items.filter(({ physical }) => physical));
  const seated = ids(items.filter(({ show }) => typeof show?.ticketsLeft === 'number'));
  const scarce = [...limited, ...garments, ...seated];
  return {
    taken: await countTaken(db, 'offer', limited),
    reach: scarce.length > 0 ? await findHeld(db, scarce, buyer) : [],
    sizes:
      garments.length > 0
        ? await db
            .select()
            .from(clothesStock)
            .where(inArray(clothesStock.itemId, garments))
            .orderBy(clothesStock.position)
        : [],
  };
}

export const sizesOf = (itemId: string, { sizes, reach }: Stock): NonNullable<OfferItem['sizes']> =>
  sizes
    .filter((row) => row.itemId === itemId)
    .map(({ size, stock }) => ({ size, stock: stock + heldOf(reach, 'item', itemId, size) }));

/** Null for no limit. An order takes its garments in one size, so the fullest size counts. */
export function leftOf({ id, limit, items }: OfferRecord, stock: Stock): number | null {
  const counts = items.flatMap((item) => {
    if (item.physical) return Math.max(0, ...sizesOf(item.id, stock).map((size) => size.stock));
    const seats = item.show?.ticketsLeft ?? null;
    return seats === null ? [] : seats + heldOf(stock.reach, 'item', item.id);
  });
  if (limit !== null)
    counts.push(limit - (stock.taken.get(id) ?? 0) + heldOf(stock.reach, 'offer', id));
  return counts.length > 0 ? Math.max(0, Math.min(...counts)) : null;
}

const toOfferItem = (item: ItemRecord, stock: Stock): OfferItem => ({
  _id: item.id,
  kind: item.kind as PurchasableKind,
  title: item.title,
  artwork: toImage(item.artwork),
  ...(item.show && { startsAt: item.show.startsAt.toISOString(), timezone: item.show.timezone }),
  physical: item.physical,
  ...(item.physical && { sizes: sizesOf(item.id, stock) }),
});

export const termsOf = (offer: OfferRow): OfferTerms => ({
  name: offer.name,
  description: offer.description,
  priceCents: offer.priceCents,
  payWhatYouWant: offer.payWhatYouWant,
  limit: offer.limit,
  maxPerOrder: offer.maxPerOrder,
  onSale: offer.onSale,
  onSaleFrom: offer.onSaleFrom?.toISOString() ?? null,
  onSaleUntil: offer.onSaleUntil?.toISOString() ?? null,
  accessHours: offer.accessHours,
  presaleCode: offer.presaleCode,
  forFollowers: offer.forFollowers,
});

function toSaleOffer(offer: OfferRecord, stock: Stock, unsold: boolean, now: Date): SaleOffer {
  const { description, maxPerOrder, onSaleFrom, onSaleUntil, accessHours } = termsOf(offer);
  const [left, price] = [leftOf(offer, stock), priceOf(offer)];
  const unpayable = price.priceCents === null && !hasTokens();
  const window = unsold || unpayable ? 'over' : windowOf(offer, now);
  return {
    _id: offer.id,
    name: offer.name || t('Standard', { context: 'name of an offer' }),
    description,
    ...price,
    left,
    state: window !== 'over' && left === 0 ? 'soldOut' : window,
    isDefault: isDefault(offer),
    payWhatYouWant: offer.payWhatYouWant && price.priceCents !== null,
    onSaleFrom,
    onSaleUntil,
    accessHours,
    maxPerOrder,
    hidden: isHidden(offer),
    items: offer.items.map((item) => toOfferItem(item, stock)),
  };
}

/** Those of the offers that the caller may see. A pass never shows a draft to anyone but its owner. */
export async function forSale(
  db: Db,
  all: OfferRecord[],
  { caller, presaleCode, now }: { caller: Caller | null; presaleCode?: string; now: Date },
): Promise<SaleOffer[]> {
  const userId = caller?.userId ?? null;
  const stock = await readStock(db, all, { userId, now });
  const shown: SaleOffer[] = [];
  // The tiers of one item stand or fall together.
  const unsold = new Map<string, boolean>();
  for (const offer of all) {
    const seen =
      (caller && managesAll(caller, offer)) ||
      (offer.items.every(({ status }) => status !== 'draft') &&
        (await isOpenTo(db, offer, { userId, presaleCode })));
    if (!seen) continue;
    const held = offer.itemIds.join();
    if (!unsold.has(held)) unsold.set(held, (await whyUnsold(db, offer)) !== null);
    shown.push(toSaleOffer(offer, stock, unsold.get(held) === true, now));
  }
  return shown;
}

export async function forOwner(db: Db, all: OfferRecord[], now: Date): Promise<ManagedOffer[]> {
  const ids = all.map(({ id }) => id);
  const stock = await readStock(db, all, { userId: null, now });
  const [taken, holds] = [await countTaken(db, 'offer', ids), await findHeld(db, ids)];
  const shown: ManagedOffer[] = [];
  for (const offer of all) {
    const [problem, held] = [await whyUnsold(db, offer), heldOf(holds, 'offer', offer.id)];
    shown.push({
      ...toSaleOffer(offer, stock, problem !== null, now),
      terms: termsOf(offer),
      sold: Math.max(0, (taken.get(offer.id) ?? 0) - held),
      held,
      problem: problem && say(problem),
    });
  }
  return shown;
}
