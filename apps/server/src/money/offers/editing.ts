/** What an owner does with an item's offers. */
import { t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import {
  MOST_ITEMS_PER_PASS,
  MOST_OFFERS_PER_ITEM,
  type OfferTerms,
} from '@houselights/contracts/offers';
import { NEW_OFFER, offerPriceProblem } from '@houselights/contracts/schemas/offers';
import { eq } from 'drizzle-orm';
import { manages } from '../../catalogue/entitlements';
import { findItem, itemNotFound, type ItemRecord } from '../../catalogue/items';
import { refuse, takeTurns, type Caller } from '../../platform/http';
import type { Db, Tx } from '../../platform/platform';
import { managesAll, termsOf } from './reading';
import { findOffer, isDefault, offerNotFound, offersOf, type OfferRecord } from './records';
import {
  checkAmount,
  checkDates,
  dateOf,
  mergeTerms,
  overlaid,
  valueInWords,
  wrong,
} from './requests';
import { offers, type OfferRow } from './tables';
import { countTaken, lockCount } from './taken';

type Columns = Pick<OfferRow, keyof OfferTerms>;

export async function findOwnItem(db: Db, caller: Caller, id: string): Promise<ItemRecord> {
  const item = await findItem(db, id);
  if (item && manages(caller, item)) return item;
  if (item?.status !== 'published') throw itemNotFound();
  throw refuse.forbidden(t('Only its owner can change how this is sold.'));
}

async function lockOwnOffer(tx: Tx, caller: Caller, id: string): Promise<OfferRecord> {
  await lockCount(tx, id);
  const offer = await findOffer(tx, id);
  if (!offer || !managesAll(caller, offer)) throw offerNotFound();
  return offer;
}

function columnsOf(terms: OfferTerms, items: ItemRecord[], ofItem: boolean): Columns {
  const { name, priceCents, accessHours, forFollowers } = terms;
  const [onSaleFrom, onSaleUntil] = [dateOf(terms.onSaleFrom), dateOf(terms.onSaleUntil)];
  checkDates('onSaleUntil', onSaleFrom, onSaleUntil);
  if (ofItem && priceCents !== null)
    throw wrong('priceCents', t('This offer has its item’s price. Change that on the item.'));
  if (!ofItem) {
    if (!name) throw wrong('name', t('{label} is required.', { label: t('Name') }));
    const problem =
      priceCents === null
        ? t('{label} is required.', { label: t('Price') })
        : offerPriceProblem(priceCents);
    if (problem) throw wrong('priceCents', problem);
    checkAmount('priceCents', t('Price'), priceCents);
  }
  if (
    accessHours &&
    !items.some(({ kind }) => kind === 'video' || kind === 'program' || kind === 'channel')
  )
    throw wrong('accessHours', t('Only videos, channels and shows can be rented.'));
  if (forFollowers && !items.some(({ starId }) => starId))
    throw wrong('forFollowers', t('This has no star whom anyone could follow.'));
  return { ...terms, onSaleFrom, onSaleUntil, presaleCode: terms.presaleCode || null };
}

/** With other `itemIds` it is a pass. The same `key` makes it once. Gives its id. */
export async function addOffer(
  tx: Tx,
  caller: Caller,
  itemId: string,
  { itemIds = [], ...sent }: Partial<OfferTerms> & { itemIds?: string[] | undefined },
  callersKey?: string,
): Promise<string> {
  const ids = [...new Set([itemId, ...itemIds])];
  if (ids.length > MOST_ITEMS_PER_PASS)
    throw wrong('itemIds', t('A pass holds {most} items at most.', { most: MOST_ITEMS_PER_PASS }));
  await takeTurns(tx, `offers:${itemId}`);
  const items: ItemRecord[] = [];
  for (const id of ids) items.push(await findOwnItem(tx, caller, id));
  const key = callersKey ? `${caller.userId}:${itemId}:${callersKey}` : null;
  const [twin] = key ? await tx.select().from(offers).where(eq(offers.key, key)) : [];
  if (twin) return twin.id;

  for (const item of items) {
    const { title } = item;
    if (item.access !== 'paid')
      throw refuse.conflict(t('“{title}” has no price. Give it one first.', { title }));
    if ((await offersOf(tx, item)).length >= MOST_OFFERS_PER_ITEM)
      throw refuse.conflict(
        t('“{title}” has {most} offers, and can have no more.', {
          title,
          most: MOST_OFFERS_PER_ITEM,
        }),
      );
  }
  const id = crypto.randomUUID();
  const columns = columnsOf(overlaid(NEW_OFFER, sent), items, false);
  await tx.insert(offers).values({ ...columns, id, itemIds: ids, key });
  return id;
}

export async function editOffer(
  tx: Tx,
  caller: Caller,
  id: string,
  sent: Partial<OfferTerms> & { startedFrom?: Record<string, unknown> },
): Promise<void> {
  const offer = await lockOwnOffer(tx, caller, id);
  const terms = mergeTerms(termsOf(offer), sent, (field) =>
    field === 'priceCents' && offer.priceCents !== null
      ? formatCents(offer.priceCents)
      : valueInWords(offer[field]),
  );
  const columns = columnsOf(terms, offer.items, isDefault(offer));
  const taken = (await countTaken(tx, 'offer', [id])).get(id) ?? 0;
  if (terms.limit !== null && terms.limit !== offer.limit && terms.limit < taken) {
    const message = t(
      '{taken, plural, one {# ticket is already taken, so the limit cannot be lower.} other {# tickets are already taken, so the limit cannot be lower.}}',
      { taken },
    );
    throw refuse.conflict(message, { limit: message });
  }
  const [item] = offer.items;
  if (
    isDefault(offer) &&
    offer.onSale &&
    !terms.onSale &&
    item &&
    (await offersOf(tx, item)).length === 1
  ) {
    const message = t('This is the only offer. Add another first, or unpublish the item.');
    throw refuse.conflict(message, { onSale: message });
  }
  await tx
    .insert(offers)
    .values({ ...columns, id, itemIds: offer.itemIds })
    .onConflictDoUpdate({ target: offers.id, set: columns });
}

/** Its buyers keep what they have, and a card checkout that is open can still be paid. */
export async function removeOffer(tx: Tx, caller: Caller, id: string): Promise<void> {
  if (isDefault(await lockOwnOffer(tx, caller, id)))
    throw refuse.conflict(t('An item’s own offer can be taken off sale, but not deleted.'));
  await tx.update(offers).set({ removed: true }).where(eq(offers.id, id));
}
