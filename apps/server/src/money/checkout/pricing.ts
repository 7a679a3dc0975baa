/** From an offer's price to what is paid: the lines, their tax, and what a card can take. */
import { cardStep, chargeable, leastCardCharge } from '@houselights/contracts/charges';
import type { Breakdown, BuyerDetails } from '@houselights/contracts/checkout';
import { allot, sumOf } from '@houselights/contracts/shares';
import { countryCodeOf } from '../../accounts/countries';
import { userFields } from '../../accounts/users';
import { spoken } from '../../platform/languages';
import { applyTax, readBuyer, taxRuleFor, type TaxedBuyer, type TaxRule } from '../tax';
import { offerFor, type Offer, type OfferLine, type Subject } from './kinds';
import { plainGoods } from './lines';
import type { Till } from './services';
import type { Goods } from './tables';

const PPM_PER_PERCENT = 10_000;

/** `gross` and `tax` count what the offer is priced in. */
interface PricedLine extends OfferLine {
  rule: TaxRule | null;
  gross: bigint;
  tax: bigint;
}

/** An offer whose `price` is now the total to pay. */
export interface Priced extends Offer {
  lines: PricedLine[];
  buyer: TaxedBuyer;
  waived: boolean;
}

function onlyLine({ order, physical, payees, operatorSharePercent }: Offer): OfferLine {
  return {
    title: order.title,
    itemId: order.itemId ?? null,
    goods: physical ? 'physical' : plainGoods(order),
    quantity: order.quantity ?? 1,
    weight: 1,
    payees: payees ?? [{ payeeId: order.payeeId ?? null, weight: 1 }],
    operatorSharePercent,
    escrow: order.kind === 'item',
  };
}

const readCountry = userFields('country');

async function buyerOf(
  { db }: Till,
  userId: string,
  parcelCountry: string | undefined,
  given: BuyerDetails,
): Promise<TaxedBuyer> {
  // A parcel is taxed where it goes, whatever country its buyer states.
  if (parcelCountry) return readBuyer({ business: given.business }, parcelCountry);
  if (given.country) return readBuyer(given);
  return readBuyer(given, countryCodeOf((await readCountry(db, userId))?.country ?? ''));
}

/** What the subject comes to for this buyer, or the reason why they cannot have it. */
export async function priceFor(
  till: Till,
  userId: string,
  subject: Subject,
  given: BuyerDetails = {},
): Promise<Priced> {
  const offer = await offerFor(till, userId, subject);
  const { price, discount } = offer;
  const offered = offer.lines ?? [onlyLine(offer)];
  const parcelCountry = offer.physical && 'shipTo' in subject ? subject.shipTo : undefined;
  const buyer = await buyerOf(till, userId, parcelCountry, given);
  const rules = new Map<Goods, TaxRule | null>();
  for (const goods of new Set(offered.map((line) => line.goods))) {
    const taxed = { country: buyer.country, goods, vatNumber: buyer.business?.vatNumber };
    rules.set(goods, await taxRuleFor(till.db, taxed));
  }
  const taxedAt = (whole: bigint): PricedLine[] => {
    const parts = allot(whole, weightsOf(offered));
    return offered.map((line, index) => {
      const rule = rules.get(line.goods) ?? null;
      return { ...line, rule, ...applyTax(parts[index] ?? 0n, rule) };
    });
  };
  const lines = taxedAt('cents' in price ? BigInt(price.cents) : price.tokenUnits);
  const total = sumOf(lines.map(({ gross }) => gross));
  const priced = { ...offer, lines, buyer, waived: false };
  if (!('cents' in price)) return { ...priced, price: { tokenUnits: total } };
  if (!offer.methods.includes('card')) return { ...priced, price: { cents: Number(total) } };
  if (!discount || total === 0n || total >= leastCardCharge())
    return { ...priced, price: { cents: chargeable(Number(total)) } };
  // The code has left less than a card can pay, and not every buyer has another way.
  return {
    ...priced,
    lines: taxedAt(0n),
    price: { cents: 0 },
    discount: { ...discount, cents: discount.cents + price.cents },
    waived: true,
  };
}

const weightsOf = (lines: OfferLine[]): bigint[] => lines.map(({ weight }) => BigInt(weight));

/** As `allot`, in parts that a card can be refunded, if the total is such an amount itself. */
export function allotForCard(cents: bigint, weights: bigint[]): bigint[] {
  const step = cents % BigInt(cardStep()) === 0n ? BigInt(cardStep()) : 1n;
  return allot(cents / step, weights).map((steps) => steps * step);
}

/** The lines and their tax at a total in any asset, such as the tokens that the price comes to. */
export function linesAt(
  { lines }: Priced,
  total: bigint,
  split: typeof allotForCard = allot,
): PricedLine[] {
  const amounts = split(
    total,
    lines.map(({ gross }) => gross),
  );
  return lines.map((line, index) => {
    const gross = amounts[index] ?? 0n;
    const [tax = 0n] = line.tax > 0n ? allot(gross, [line.tax, line.gross - line.tax]) : [];
    return { ...line, gross, tax };
  });
}

export const linesInCents = (priced: Priced, cents: number): PricedLine[] =>
  linesAt(priced, BigInt(cents), priced.methods.includes('card') ? allotForCard : allot);

export const ruleOf = ({ lines }: Priced): TaxRule | null =>
  lines.find(({ rule }) => rule)?.rule ?? null;

/** What the buyer's address and business have made of the price. Empty where nothing. */
export function basisOf({ lines }: Priced): string {
  const facts = lines.flatMap(({ goods, weight, rule }) => [
    ...(goods === 'postage' && weight > 0 ? [`postage ${weight}`] : []),
    ...(rule ? [`${goods} ${rule.ratePpm} ${rule.waivedPpm ?? 0} ${rule.included}`] : []),
  ]);
  return [...new Set(facts)].join();
}

export function breakdownOf(priced: Priced, totalCents: number): Breakdown {
  const { discount, waived, buyer } = priced;
  const all = linesInCents(priced, totalCents);
  const rule = ruleOf(priced);
  const shown = (lines: PricedLine[]): bigint =>
    sumOf(lines.map(({ gross, tax }) => (rule?.included === false ? gross - tax : gross)));
  const goods = all.filter((line) => line.goods !== 'postage');
  const listed = discount
    ? allot(shown(goods) + BigInt(discount.cents), weightsOf(goods))
    : goods.map((line) => shown([line]));
  const rates = new Map<number, number>();
  for (const line of all) {
    if (line.rule)
      rates.set(line.rule.ratePpm, (rates.get(line.rule.ratePpm) ?? 0) + Number(line.tax));
  }
  return {
    lines: goods.map(({ title, quantity }, index) => ({
      title: spoken(title),
      quantity,
      cents: Number(listed[index]),
    })),
    discount: discount
      ? { code: discount.code, cents: discount.cents, ...(waived && { waived }) }
      : null,
    postageCents: Number(shown(all.filter((line) => line.goods === 'postage'))),
    tax: rule && {
      country: rule.country ?? buyer.country ?? '',
      included: rule.included,
      reverseCharge: rule.reverseCharge,
      rates: [...rates].map(([ppm, cents]) => ({ percent: ppm / PPM_PER_PERCENT, cents })),
    },
    totalCents,
  };
}
