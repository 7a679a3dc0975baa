/** Whether a buyer can have what they have chosen, before any lock is taken. */
import type { PurchaseChoices } from '@houselights/contracts/checkout';
import { phrase, t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import { TICKET_PRICE_RANGE } from '@houselights/contracts/schemas/hosting';
import type { ItemRecord } from '../../catalogue/items';
import { refuse, type Refused } from '../../platform/http';
import type { Db } from '../../platform/platform';
import { isOpenTo, leftOf, readStock, sizesOf, windowOf } from './reading';
import { findOffer, isDefault, priceOf, whyUnsold, type OfferRecord } from './records';
import { wrong } from './requests';

interface Buyer {
  userId: string;
  now: Date;
}

/** `left` is how many there still are, where that is fewer than were asked for. */
export function soldOut(size?: string | null, left = 0): Refused {
  if (left > 0) {
    return refuse.because(
      'soldOut',
      size
        ? phrase(
            '{left, plural, one {Only # is left in size {size}.} other {Only # are left in size {size}.}}',
            { left, size },
          )
        : phrase('{left, plural, one {Only # is left.} other {Only # are left.}}', { left }),
    );
  }
  return refuse.because(
    'soldOut',
    size ? phrase('Size {size} is sold out.', { size }) : phrase('This is sold out.'),
  );
}

/** The chosen offer of an item, if it is on sale to this buyer now. */
export async function chooseOffer(
  db: Db,
  item: ItemRecord,
  { offerId = item.id, presaleCode, quantity = 1 }: PurchaseChoices,
  { userId, now }: Buyer,
): Promise<OfferRecord> {
  const offer = await findOffer(db, offerId, item);
  if (!offer?.itemIds.includes(item.id)) throw refuse.notFound(t('That offer was not found.'));
  // The reason would give away the draft's title.
  if (offer.items.some(({ status }) => status === 'draft'))
    throw refuse.because('notOnSale', phrase('This is not on sale at the moment.'));
  const problem = await whyUnsold(db, offer);
  if (problem) throw refuse.because('notOnSale', problem);
  if (!(await isOpenTo(db, offer, { userId, presaleCode }))) {
    throw refuse.because(
      'notOnSale',
      offer.presaleCode ? t('This needs its presale code.') : t('This is for followers only.'),
    );
  }
  const window = windowOf(offer, now);
  if (window === 'notYet') throw refuse.because('notOnSale', t('This is not on sale yet.'));
  if (window === 'over') {
    throw refuse.because(
      'notOnSale',
      isDefault(offer) && !offer.onSale
        ? t('This is not sold at its standard price. Choose one of its offers.')
        : phrase('This is no longer on sale.'),
    );
  }
  if (quantity > offer.maxPerOrder)
    throw wrong('quantity', t('One order can have {most} at most.', { most: offer.maxPerOrder }));
  return offer;
}

/** A garment is checked once its size is chosen. */
export async function requireStock(
  db: Db,
  offer: OfferRecord,
  { quantity = 1, sizes = {} }: PurchaseChoices,
  buyer: Buyer,
): Promise<void> {
  const isPlenty = ({ physical, show }: ItemRecord): boolean =>
    !physical && (show?.ticketsLeft ?? Infinity) >= quantity;
  if (offer.limit === null && offer.items.every(isPlenty)) return;
  const stock = await readStock(db, [offer], buyer);
  const left = leftOf({ ...offer, items: offer.items.filter((item) => !item.physical) }, stock);
  if (left !== null && left < quantity) throw soldOut(null, left);
  for (const { id, physical } of offer.items) {
    if (!physical || !sizes[id]) continue;
    const inSize = sizesOf(id, stock).find(({ size }) => size === sizes[id])?.stock ?? 0;
    if (inSize < quantity) throw soldOut(sizes[id], inSize);
  }
}

/** What one costs this buyer, who may have named more than the least. */
export function priceEach(
  offer: OfferRecord,
  { payCents }: PurchaseChoices,
): { cents: number } | { coins: number } {
  const { priceCents, priceCoins } = priceOf(offer);
  if (payCents === undefined || payCents === priceCents)
    return priceCents === null ? { coins: priceCoins ?? 0 } : { cents: priceCents };
  if (!offer.payWhatYouWant || priceCents === null)
    throw wrong('payCents', t('This has a fixed price.'));
  if (payCents < priceCents)
    throw wrong('payCents', t('Pay at least {amount}.', { amount: formatCents(priceCents) }));
  const { maxCents } = TICKET_PRICE_RANGE;
  if (payCents > maxCents)
    throw wrong('payCents', t('Pay at most {amount}.', { amount: formatCents(maxCents) }));
  return { cents: payCents };
}
