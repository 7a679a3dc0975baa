/** Turns a request to pay into the order that it would make. Nothing here writes. */
import { chargeable, leastCardCharge, mostCardCharge } from '@houselights/contracts/charges';
import { stalePrice, type BuyerDetails, type Charge } from '@houselights/contracts/checkout';
import { siteCurrency } from '@houselights/contracts/currency';
import { t, voice } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import { createHash } from 'node:crypto';
import { countryCodeOf } from '../../accounts/countries';
import { getUser } from '../../accounts/users';
import { refuse } from '../../platform/http';
import { spoken, titled } from '../../platform/languages';
import type { Offer, Subject } from './kinds';
import { payeesPart, sharesOf, sizesOf, type NewLine } from './lines';
import type { Draft } from './orders';
import { linesAt, linesInCents, priceFor, ruleOf, type Priced } from './pricing';
import { readQuote, termsFor, type Terms } from './quotes';
import type { Till } from './services';
import type { Shipment } from './tables';

export interface Payment {
  subject: Subject;
  method: Charge['method'];
  /** Without one, the price of the moment applies. */
  quoteId?: string | undefined;
  /** Its size may be empty where the subject names each garment's. */
  shipment?: Shipment | null | undefined;
  message?: string | undefined;
  /** The page that a card checkout comes back to. */
  returnTo?: string | undefined;
  buyer?: BuyerDetails | undefined;
  consent?: boolean | undefined;
  /** The link that brought the buyer. */
  source?: string | undefined;
}

export const digestOf = (text: string): string =>
  createHash('sha256').update(text).digest('base64url');

const isFree = ({ cents, tokenUnits, startsAt }: Terms): boolean =>
  cents === 0 && tokenUnits === '0' && !startsAt;

function requireChargeable({ methods }: Offer, cents: number): void {
  if (cents >= leastCardCharge() && cents <= mostCardCharge()) return;
  const range = { least: formatCents(leastCardCharge()), most: formatCents(mostCardCharge()) };
  throw refuse.conflict(
    methods.includes('tokens')
      ? t('A card pays from {least} to {most}. Use your balance for this.', range)
      : t('A card pays from {least} to {most}.', range),
  );
}

function amountDue(offer: Offer, method: Charge['method'], terms: Terms): bigint {
  if (isFree(terms)) return 0n;
  if (!offer.methods.includes(method)) {
    const refusals = {
      card: () => t('This site does not take cards for this.'),
      tokens: () => t('This site takes only cards.'),
      bnb: () => t('This site does not take BNB for this.'),
    };
    throw refuse.conflict(refusals[method]());
  }
  const cents = terms.cents && chargeable(terms.cents);
  const price = { card: cents, tokens: terms.tokenUnits, bnb: terms.wei }[method];
  if (price === null) throw refuse.because('stalePrice', stalePrice());
  if (method === 'card') requireChargeable(offer, Number(price));
  return terms.startsAt ? 0n : BigInt(price);
}

/** A parcel that names no recipient goes to the account's owner. */
async function addressed({ db }: Till, userId: string, shipment: Shipment): Promise<Shipment> {
  if (shipment.shipping_name) return shipment;
  const { firstName, lastName, userName } = await getUser(db, userId);
  return { ...shipment, shipping_name: `${firstName} ${lastName}`.trim() || userName };
}

function draftLines(
  offer: Priced,
  { method, shipment }: Payment,
  amount: bigint,
  worth: number | null,
): NewLine[] {
  const cents = method === 'card' || amount === 0n ? Number(amount) : worth;
  const valued = cents === null ? null : linesInCents(offer, cents);
  return (method === 'card' && valued ? valued : linesAt(offer, amount)).map((line, at) => ({
    ...titled(line.title),
    itemId: line.itemId,
    goods: line.goods,
    quantity: line.quantity,
    size: line.goods === 'physical' ? line.size || shipment?.size || null : null,
    amount: line.gross,
    tax: line.tax,
    taxRatePpm: line.rule?.ratePpm ?? null,
    cents: valued && Number(valued[at]?.gross),
    taxCents: valued && Number(valued[at]?.tax),
    escrow: line.escrow,
    shares: sharesOf(line, line.gross - line.tax),
  }));
}

/** A quote is judged as of `askedAt`, so that it cannot run out while its buyer waits in line. */
export async function draftOrder(
  till: Till,
  userId: string,
  payment: Payment,
  askedAt = till.now(),
): Promise<Omit<Draft, 'key'>> {
  const { quoteId, shipment } = payment;
  const subject =
    shipment && payment.subject.kind === 'item'
      ? { ...payment.subject, shipTo: countryCodeOf(shipment.shipping_country) }
      : payment.subject;
  const offer = await priceFor(till, userId, subject, payment.buyer);
  const unsized = offer.lines.some(({ goods, size }) => goods === 'physical' && !size);
  if (offer.physical && (!shipment || (unsized && !shipment.size)))
    throw refuse.invalid(t('This is sent by post: give a size and an address.'));
  const terms = quoteId
    ? readQuote({ ...till, now: () => askedAt }, userId, subject, quoteId, offer)
    : await termsFor(till, offer);
  const amount = amountDue(offer, payment.method, terms);
  // Only what is free gets this far by a method that is not on offer.
  const method = offer.methods.includes(payment.method)
    ? payment.method
    : (offer.methods[0] ?? payment.method);
  const tokenUnits = BigInt(terms.tokenUnits ?? 0);
  await offer.supplyTokens?.(tokenUnits);
  const lines = draftLines(offer, payment, amount, terms.cents);
  const { discount, recurring, buyer } = offer;
  const rule = ruleOf(offer);
  return {
    ...offer.order,
    ...titled(offer.order.title),
    lines,
    cardWords:
      method === 'card' ? { title: spoken(offer.order.title), language: voice().language } : null,
    userId,
    method,
    amount,
    quoteDigest: quoteId ? digestOf(quoteId) : null,
    payeeAmount: payeesPart(lines),
    currency: siteCurrency(),
    country: rule?.country ?? buyer.country,
    business: buyer.business,
    taxIncluded: rule?.included ?? true,
    reverseCharge: rule?.reverseCharge ?? false,
    ...(discount && {
      discountId: discount.id,
      discountCode: discount.code,
      discountCents: discount.cents,
    }),
    ...(recurring && terms.cents !== null && { recurring: { ...recurring, cents: terms.cents } }),
    startsAt: terms.startsAt ? new Date(terms.startsAt) : null,
    tokenUnits: offer.supplyTokens ? tokenUnits : null,
    shipment:
      offer.physical && shipment
        ? await addressed(till, userId, { ...shipment, size: sizesOf(lines) })
        : null,
    message: payment.message || null,
    returnTo: payment.returnTo ?? '/transactions',
    createdAt: till.now(),
  };
}
