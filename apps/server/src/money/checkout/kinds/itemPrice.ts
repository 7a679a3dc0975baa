/** What an offer comes to with its quantity, discount and postage, and how that is split among its items. */
import { phrase } from '@houselights/contracts/i18n';
import { centsForTokenUnits, tokenUnitsForCents, wholeTokens } from '@houselights/contracts/money';
import { allot } from '@houselights/contracts/shares';
import { payeesOf, worthsOf } from '../../../catalogue/lineUps';
import {
  centsOff,
  postageFor,
  priceEach,
  titleOfOffer,
  type DiscountRow,
  type OfferRecord,
} from '../../offers';
import { livingId } from '../orders';
import { freshPrice, type Till } from '../services';
import type { Offer, OfferLine, SubjectOf } from './kind';

interface Sums {
  price: Offer['price'];
  /** The goods' part of the price, to weigh against the postage. */
  goodsCents: number;
  offCents: number;
}

function inCents(whole: number, postage: number, discount?: DiscountRow): Sums {
  const offCents = discount ? centsOff(discount, whole) : 0;
  return { price: { cents: whole - offCents + postage }, goodsCents: whole - offCents, offCents };
}

/** The market is needed only for what is set in the site's currency: postage, or an amount off. */
async function inTokens(
  till: Till,
  whole: bigint,
  postage: number,
  discount?: DiscountRow,
): Promise<Sums> {
  if (!discount && postage === 0)
    return { price: { tokenUnits: whole }, goodsCents: 1, offCents: 0 };
  const rate =
    postage > 0 || discount?.cents
      ? (await till.prices.forQuote('token')).usd
      : await freshPrice(till, 'token');
  const units = (cents: number): bigint => (rate ? tokenUnitsForCents(cents, rate) : 0n);
  const cents = (amount: bigint): number => (rate ? centsForTokenUnits(amount, rate) : 0);
  const asked = (whole * BigInt(discount?.percent ?? 0)) / 100n + units(discount?.cents ?? 0);
  const off = asked < whole ? asked : whole;
  return {
    price: { tokenUnits: whole - off + units(postage) },
    goodsCents: cents(whole - off),
    offCents: cents(off),
  };
}

export async function priceOffer(
  till: Till,
  offer: OfferRecord,
  subject: SubjectOf<'item'>,
  discount?: DiscountRow,
): Promise<Required<Pick<Offer, 'price' | 'lines'>> & Pick<Offer, 'discount'>> {
  const { db, operatorSharePercent } = till;
  const { quantity = 1, sizes = {}, shipTo } = subject;
  const each = priceEach(offer, subject);
  const postage = offer.items.some(({ physical }) => physical) ? await postageFor(db, shipTo) : 0;
  const { price, goodsCents, offCents } =
    'cents' in each
      ? inCents(each.cents * quantity, postage, discount)
      : await inTokens(till, wholeTokens(each.coins * quantity), postage, discount);

  const weights = allot(BigInt(goodsCents), worthsOf(offer.items));
  const lines: OfferLine[] = [];
  for (const [index, item] of offer.items.entries()) {
    const { id, title, physical, show } = item;
    lines.push({
      title:
        offer.items.length > 1
          ? phrase('{title}: {name}', { title: offer.name, name: title })
          : titleOfOffer(offer),
      itemId: id,
      goods: physical ? 'physical' : 'digital',
      quantity,
      weight: Number(weights[index]),
      payees: await payeesOf(db, item, offer.id),
      operatorSharePercent,
      ...(physical && sizes[id] && { size: sizes[id] }),
      escrow: show !== null,
    });
  }
  if (postage > 0) {
    const senderId = await livingId(
      db,
      offer.items.find(({ physical }) => physical)?.ownerId ?? null,
    );
    lines.push({
      title: phrase('Postage'),
      itemId: null,
      goods: 'postage',
      quantity: 1,
      weight: postage,
      payees: [{ payeeId: senderId, weight: 1 }],
      operatorSharePercent: 0,
      escrow: false,
    });
  }
  return {
    price,
    lines,
    ...(discount && { discount: { id: discount.id, code: discount.code, cents: offCents } }),
  };
}
