import { QUOTE_TTL_MS, type Quote } from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { centsForTokenUnits, tokenUnitsForCents } from '@houselights/contracts/money';
import { sql } from 'drizzle-orm';
import { isDeepStrictEqual } from 'node:util';
import { refuse } from '../../platform/http';
import { preparedRows, type Db } from '../../platform/platform';
import { digest, randomCode, sameSignature } from '../../platform/secrets';
import { spoken } from '../../platform/languages';
import type { Offer, Subject } from './kinds';
import { basisOf, breakdownOf, type Priced } from './pricing';
import { freshPrice, type Till } from './services';
import type { NewOrder } from './tables';

export type Terms = Omit<Quote, '_id' | 'title' | 'breakdown'>;

export async function termsFor(till: Till, offer: Offer): Promise<Terms> {
  const { prices, now } = till;
  const { order, price, methods } = offer;
  const times = {
    startsAt: order.startsAt?.toISOString() ?? null,
    expiresAt: new Date(now().getTime() + QUOTE_TTL_MS).toISOString(),
  };
  // Nothing is nothing at any market price.
  if ('cents' in price ? price.cents === 0 : price.tokenUnits === 0n)
    return { cents: 0, tokenUnits: '0', wei: null, ...times };
  const needsMarket = offer.supplyTokens || ('cents' in price && !methods.includes('card'));
  const tokenUsd = needsMarket
    ? (await prices.forQuote('token')).usd
    : await freshPrice(till, 'token');
  const bnbUsd = methods.includes('bnb') ? await freshPrice(till, 'bnb') : null;
  const unitsAt = (cents: number, usd: number | null): string | null =>
    usd ? String(tokenUnitsForCents(cents, usd)) : null;
  const sides =
    'cents' in price
      ? {
          cents: price.cents,
          tokenUnits: unitsAt(price.cents, tokenUsd),
          wei: unitsAt(price.cents, bnbUsd),
        }
      : {
          cents: tokenUsd && centsForTokenUnits(price.tokenUnits, tokenUsd),
          tokenUnits: String(price.tokenUnits),
          wei: null,
        };
  return { ...sides, ...times };
}

/** The parcel's country is left out: it may come with the payment alone, and the basis covers what it changes. */
const signatureOf = ({ key }: Till, userId: string, subject: Subject, terms: string): string =>
  digest(key('quotes'), JSON.stringify([userId, { ...subject, shipTo: undefined }, terms]));

/** A quote's id is its terms, signed for one user and subject, so asking for one writes nothing. */
export async function quoteFor(
  till: Till,
  userId: string,
  subject: Subject,
  offer: Priced,
): Promise<Quote> {
  const terms = await termsFor(till, offer);
  // Each is spent once, so two that are asked for at the same moment must differ.
  const packed = Buffer.from(
    JSON.stringify({
      ...terms,
      basis: basisOf(offer),
      plan: offer.order.planTerms,
      nonce: randomCode(8),
    }),
  ).toString('base64url');
  return {
    _id: `${packed}.${signatureOf(till, userId, subject, packed)}`,
    title: spoken(offer.order.title),
    ...terms,
    ...(terms.cents !== null && { breakdown: breakdownOf(offer, terms.cents) }),
  };
}

export function readQuote(
  till: Till,
  userId: string,
  subject: Subject,
  quoteId: string,
  offer: Priced,
): Terms {
  const [packed = ''] = quoteId.split('.');
  if (!sameSignature(quoteId, `${packed}.${signatureOf(till, userId, subject, packed)}`)) {
    throw refuse.invalid(t('That quote was not made for this payment.'));
  }
  const {
    basis = '',
    plan,
    ...terms
  } = JSON.parse(Buffer.from(packed, 'base64url').toString()) as Terms & {
    basis?: string;
    plan?: object;
  };
  if (new Date(terms.expiresAt) <= till.now())
    throw refuse.because('quoteExpired', t('This price has expired. Nothing was charged.'));
  if (plan && !isDeepStrictEqual(plan, offer.order.planTerms))
    throw refuse.because('quoteExpired', t('This plan’s terms have changed. Nothing was charged.'));
  if (basis === basisOf(offer)) return terms;
  throw refuse.because(
    'quoteExpired',
    t('The tax or postage is not what this price was made with. Nothing was charged.'),
  );
}

const findSpender = preparedRows<{ quoteDigest: string }>(
  ({ quoteDigest }) => sql`select id from orders where quote_digest = ${quoteDigest}`,
);

/** A price is good for one order, or a buyer could go on buying at it after the market has moved. */
export async function requireUnspent(
  db: Db,
  { quoteDigest }: Pick<NewOrder, 'quoteDigest'>,
): Promise<void> {
  if (quoteDigest && (await findSpender(db, { quoteDigest })).length > 0)
    throw refuse.because(
      'quoteExpired',
      t('This price has been used already. Nothing more was charged.'),
    );
}
