/** Offers as they are stored, with their items. */
import { hasTokens } from '@houselights/contracts/currency';
import { phrase, t, type Phrase } from '@houselights/contracts/i18n';
import { USUAL_PER_ORDER } from '@houselights/contracts/offers';
import { eq, sql } from 'drizzle-orm';
import { isSuspended } from '../../accounts/users';
import { findItem, type ItemRecord } from '../../catalogue/items';
import { refuse, type Refused } from '../../platform/http';
import type { Words } from '../../platform/languages';
import { prepared, preparedRows, type Db, type Slots } from '../../platform/platform';
import { offers, type OfferRow } from './tables';

/** `items` lacks any that has been deleted since. */
export type OfferRecord = OfferRow & { items: ItemRecord[] };

export const offerNotFound = (): Refused => refuse.notFound(t('That offer was not found.'));

export const isDefault = ({ id, itemIds }: OfferRow): boolean => id === itemIds[0];

export const isHidden = ({ presaleCode, forFollowers }: OfferRow): boolean =>
  presaleCode !== null || forFollowers;

const untouchedDefault = (itemId: string): OfferRow => ({
  id: itemId,
  itemIds: [itemId],
  name: '',
  description: '',
  priceCents: null,
  payWhatYouWant: false,
  limit: null,
  maxPerOrder: USUAL_PER_ORDER,
  onSale: true,
  onSaleFrom: null,
  onSaleUntil: null,
  accessHours: null,
  presaleCode: null,
  forFollowers: false,
  removed: false,
  key: null,
  position: 0,
});

const readRow = prepared((db, { id }: Slots<{ id: string }>) =>
  db.select().from(offers).where(eq(offers.id, id)),
);

const readRowsOfItem = prepared((db, { id }: Slots<{ id: string }>) =>
  db
    .select()
    .from(offers)
    .where(sql`${offers.itemIds} @> array[${id}::uuid] and not ${offers.removed}`)
    .orderBy(offers.position),
);

export async function findRow(db: Db, id: string): Promise<OfferRow | undefined> {
  return (await readRow(db, { id }))[0];
}

async function withItems(db: Db, rows: OfferRow[], known?: ItemRecord): Promise<OfferRecord[]> {
  const found = new Map<string, ItemRecord | undefined>(known && [[known.id, known]]);
  for (const id of rows.flatMap(({ itemIds }) => itemIds))
    if (!found.has(id)) found.set(id, await findItem(db, id));
  return rows.map((row) => ({ ...row, items: row.itemIds.flatMap((id) => found.get(id) ?? []) }));
}

/** An item's id finds its default offer. `known` saves reading one of its items again. */
export async function findOffer(
  db: Db,
  id: string,
  known?: ItemRecord,
): Promise<OfferRecord | undefined> {
  const [offer] = await withItems(db, [(await findRow(db, id)) ?? untouchedDefault(id)], known);
  return offer && !offer.removed && offer.items.length > 0 ? offer : undefined;
}

/** The default offer first, then the tiers, then the passes, each in the order in which they were made. */
export async function offersOf(db: Db, item: ItemRecord): Promise<OfferRecord[]> {
  const rows = await readRowsOfItem(db, { id: item.id });
  const others = rows.filter((row) => !isDefault(row));
  const sorted = [
    rows.find(isDefault) ?? untouchedDefault(item.id),
    ...others.filter(({ itemIds }) => itemIds.length === 1),
    ...others.filter(({ itemIds }) => itemIds.length > 1),
  ];
  return withItems(db, sorted, item);
}

/** The price of one. */
export function priceOf(offer: OfferRecord): Pick<ItemRecord, 'priceCents' | 'priceCoins'> {
  const [item] = offer.items;
  if (!isDefault(offer) || !item) return { priceCents: offer.priceCents, priceCoins: null };
  const { priceCents, priceCoins } = item;
  return { priceCents, priceCoins: priceCents === null && hasTokens() ? priceCoins : null };
}

/** What it is called away from its item's page, as on an order. */
export function titleOfOffer({ name, itemIds, items: [item] }: OfferRecord): Words {
  if (itemIds.length > 1 || !item) return name;
  return name ? phrase('{title}: {name}', { title: item.title, name }) : item.title;
}

/** As much of an item as decides whether it can be given. */
export interface Standing extends Pick<ItemRecord, 'id' | 'ownerId' | 'physical' | 'status'> {
  show: Pick<NonNullable<ItemRecord['show']>, 'state' | 'held'> | null;
  ownerSuspended: boolean;
}

const readStanding = preparedRows<{ id: string }, Standing>(
  ({ id }) => sql`select id, owner_id as "ownerId", physical, status,
      (select json_build_object('state', state, 'held', held) from programs where item_id = items.id) as show,
      exists (select from users where users.id = items.owner_id
        and suspended_at is not null and erased_at is null) as "ownerSuspended"
    from items where id = ${id}`,
);

export const findStanding = async (db: Db, id: string): Promise<Standing | undefined> =>
  (await readStanding(db, { id }))[0];

/** Why nobody can be given the item now, its price and its stock aside. */
export function whyWithheld({ status, show, ownerSuspended }: Standing): Phrase | null {
  if (status !== 'published') return phrase('This is no longer on sale.');
  if (show?.state === 'cancelled') return phrase('This show was cancelled.');
  if (show?.state === 'ended') return phrase('This show has ended.');
  return show?.held || ownerSuspended ? phrase('This is not on sale at the moment.') : null;
}

function whyUnpriced({ access, priceCoins }: ItemRecord): Phrase | null {
  if (priceCoins !== null && !hasTokens()) return phrase('This is not on sale at the moment.');
  if (access === 'paid') return null;
  return access === 'free'
    ? phrase('This is free: there is nothing to pay.')
    : phrase('This comes with a plan, and is not sold by itself.');
}

/** Why one of its items keeps an offer from being sold. A pass is sold whole or not at all. */
export async function whyUnsold(
  db: Db,
  { itemIds, items }: Pick<OfferRecord, 'itemIds' | 'items'>,
): Promise<Phrase | null> {
  if (items.length < itemIds.length) return phrase('This is no longer on sale.');
  for (const item of items) {
    const ownerSuspended = await isSuspended(db, item.ownerId);
    const problem = whyUnpriced(item) ?? whyWithheld({ ...item, ownerSuspended });
    if (!problem) continue;
    return items.length > 1
      ? phrase('This includes “{title}”, which is not on sale.', { title: item.title })
      : problem;
  }
  return null;
}
