import { answers } from '@houselights/contracts/answers';
import { mostCardCharge } from '@houselights/contracts/charges';
import {
  MAX_QUANTITY,
  PAYMENT_METHODS,
  stalePrice,
  TOP_UP_METHODS,
  type BuyerDetails,
} from '@houselights/contracts/checkout';
import { t } from '@houselights/contracts/i18n';
import { isLocalPath } from '@houselights/contracts/paths';
import { PLAN_PERIODS } from '@houselights/contracts/plans';
import { addressRules } from '@houselights/contracts/schemas/billing';
import { choice, text } from '@houselights/contracts/schemas/fields';
import {
  DONATION_RANGE,
  donationSchema,
  TOP_UP_RANGE,
} from '@houselights/contracts/schemas/payments';
import { recipientName } from '@houselights/contracts/schemas/purchase';
import type { CodeProof } from '@houselights/contracts/signIn';
import { MAX_SOURCE_LENGTH, sourceName } from '@houselights/contracts/sources';
import {
  boolean,
  mixed,
  object,
  string,
  type AnyObjectSchema,
  type InferType,
  type ObjectShape,
} from 'yup';
import { countryCodeOf, getCountry } from '../../accounts/countries';
import { idField, refuse, route, wholeNumber, type Route } from '../../platform/http';
import { CROWD } from '../../platform/limits';
import { codeProofFields } from '../../accounts/twoFactor';
import { keyOf } from '../attempts';
import { buyerFields } from '../tax';
import type { Payment } from './draft';
import { NOBODY, type Subject } from './kinds';
import { lookBeforeQuoting } from './openPayments';
import { toOrderFor } from './orders';
import { placeOrder } from './place';
import { breakdownOf, priceFor } from './pricing';
import { quoteFor, termsFor } from './quotes';
import type { Till } from './services';

const ITEM_TYPES = ['program', 'video', 'channel', 'venue', 'clothes'] as const;

const MOST_GARMENTS = 50;
/** A page asks again with each choice, so this is allowed more often than other attempts. */
const ESTIMATES_PER_ATTEMPT = 5;

const areSizes = (given: object): given is Record<string, string> =>
  Object.getPrototypeOf(given) === Object.prototype &&
  Object.keys(given).length <= MOST_GARMENTS &&
  Object.entries(given).every(
    ([id, size]) =>
      idField().isValidSync(id) && typeof size === 'string' && /^\P{Cc}{1,40}$/u.test(size),
  );

const purchaseNames = () =>
  object({
    itemType: choice(ITEM_TYPES, () =>
      t('itemType must be one of: {choices}.', { choices: ITEM_TYPES.join(', ') }),
    ),
    itemId: idField(),
    offerId: idField().optional(),
    quantity: wholeNumber(1, MAX_QUANTITY),
    discountCode: string().trim().max(100),
    presaleCode: string().trim().max(100),
    payCents: wholeNumber(0, mostCardCharge()),
    gift: boolean(),
    sizes: mixed(areSizes)
      .typeError(() => t('sizes must give a size for each garment’s id.'))
      .meta({ jsonSchema: { type: 'object' } }),
    shipTo: string().trim().max(100),
  });

/** A choice that changes nothing is left out, so that it makes no other quote or request of the same. */
function purchaseOf(named: InferType<ReturnType<typeof purchaseNames>>): Subject {
  const { itemType, itemId, offerId, quantity, discountCode, presaleCode, payCents, gift } = named;
  const sizes = Object.entries(named.sizes ?? {}).sort();
  return {
    kind: 'item',
    itemType,
    itemId,
    ...(offerId && { offerId }),
    ...(quantity && quantity > 1 && { quantity }),
    ...(discountCode && { discountCode }),
    ...(presaleCode && { presaleCode }),
    ...(payCents !== undefined && { payCents }),
    ...(gift && { gift }),
    ...(sizes.length > 0 && { sizes: Object.fromEntries(sizes) }),
    ...(named.shipTo && { shipTo: getCountry(named.shipTo, 'shipTo').code }),
  };
}

const buyerIn = ({ country, business }: BuyerDetails): BuyerDetails | undefined =>
  country || business ? { country, business } : undefined;

const paymentFields = {
  ...codeProofFields,
  ...buyerFields,
  consent: boolean(),
  method: choice(PAYMENT_METHODS, () => t('method must be tokens or card.')),
  quoteId: string().max(1000),
  returnTo: string()
    .max(1000)
    .test(
      'local',
      () => t('returnTo must be a path on this site.'),
      (path) => path === undefined || isLocalPath(path),
    ),
};

interface Sale<S extends AnyObjectSchema> {
  url: string;
  what: string;
  /** The fields that say what is being paid for. */
  names: S;
  subjectOf(named: InferType<S>): Subject;
  /** Further fields of the payment. */
  takes?: ObjectShape;
}

/** Everything is sold by the same two calls: a quote, then the payment. */
export function saleRoutes<S extends AnyObjectSchema>(
  till: Till,
  { url, what, names, subjectOf, takes }: Sale<S>,
): Route[] {
  return [
    route({
      method: 'POST',
      url: `${url}/quote`,
      access: 'user',
      summary: `The price of ${what}`,
      answer: answers.quote,
      note: '409 with the reason if the caller cannot have it; 503 with no current price.',
      body: names.shape(buyerFields) as AnyObjectSchema,
      async handler({ caller: { userId }, body }) {
        const subject = subjectOf(body as InferType<S>);
        await lookBeforeQuoting(till, userId, subject);
        const offer = await priceFor(till, userId, subject, buyerIn(body as BuyerDetails));
        return { data: await quoteFor(till, userId, subject, offer) };
      },
    }),
    route({
      method: 'POST',
      url,
      access: 'user',
      summary: `Pay for ${what}`,
      answer: answers.order,
      note: 'Paid, or pending with a `cardUrl`. 402 if the balance is too low. An `Idempotency-Key` header makes it safe to repeat; the same key with another body is a 409.',
      gather: till.waitingLines.gather,
      body: names.shape({ ...paymentFields, ...takes }) as AnyObjectSchema,
      async handler({ caller: { userId }, body, request }) {
        const { method, quoteId, shipment, message, returnTo, consent, source, OTP, reqId } =
          body as Payment & CodeProof;
        const payment = {
          subject: subjectOf(body as InferType<S>),
          method,
          quoteId,
          shipment,
          message,
          returnTo,
          buyer: buyerIn(body as BuyerDetails),
          consent,
          source: sourceName(source ?? '') || undefined,
        };
        return {
          data: toOrderFor(
            userId,
            await placeOrder(till, userId, keyOf(request), payment, { OTP, reqId }),
          ),
        };
      },
    }),
  ];
}

export function paymentRoutes(till: Till): Route[] {
  const shipment = object({
    size: text({ label: () => t('Size'), required: false }),
    shipping_name: recipientName(),
    ...addressRules('shipping', undefined, { codeOf: countryCodeOf }),
  });
  return [
    route({
      method: 'POST',
      url: '/api/purchases/estimate',
      access: 'public',
      summary: 'What a purchase would come to for someone with no account',
      answer: answers.estimate,
      note: 'It holds no price. 409 with the reason if it cannot be had.',
      body: purchaseNames().shape(buyerFields),
      async handler({ body, request }) {
        await till.limits.spendAddress('price checks', request.ip, ESTIMATES_PER_ATTEMPT * CROWD);
        const price = (): ReturnType<typeof priceFor> =>
          priceFor(till, NOBODY, purchaseOf(body), buyerIn(body as BuyerDetails));
        const offer = await (body.discountCode || body.presaleCode
          ? till.limits.guess('price checks', request.ip, price, { times: ESTIMATES_PER_ATTEMPT })
          : price());
        const cents =
          'cents' in offer.price ? offer.price.cents : (await termsFor(till, offer)).cents;
        if (cents === null) throw refuse.because('stalePrice', stalePrice());
        return { data: breakdownOf(offer, cents) };
      },
    }),
    ...saleRoutes(till, {
      url: '/api/purchases',
      what: 'a ticket, video, channel, venue pass or garment',
      names: purchaseNames(),
      subjectOf: purchaseOf,
      takes: {
        shipment: shipment.nullable().default(undefined),
        source: string().max(MAX_SOURCE_LENGTH),
      },
    }),
    ...saleRoutes(till, {
      url: '/api/subscription',
      what: 'a plan, or a change of plan',
      names: object({
        period: choice(PLAN_PERIODS, () => t('period must be Month, Season or Year.')),
      }),
      subjectOf: ({ period }) => ({ kind: 'plan', period }),
    }),
    ...saleRoutes(till, {
      url: '/api/gifts/plan',
      what: 'one term of a plan, as a gift',
      names: object({
        period: choice(PLAN_PERIODS, () => t('period must be Month, Season or Year.')),
      }),
      subjectOf: ({ period }) => ({ kind: 'planGift', period }),
    }),
    ...saleRoutes(till, {
      url: '/api/donations',
      what: 'a donation to a star or a charity',
      names: object({
        recipientId: idField(),
        cents: wholeNumber(DONATION_RANGE.minCents, DONATION_RANGE.maxCents),
        wholeBalance: boolean(),
      }),
      subjectOf({ recipientId, cents, wholeBalance }) {
        if (Boolean(wholeBalance) === (cents !== undefined))
          throw refuse.invalid(t('Give either cents or wholeBalance.'));
        return { kind: 'donation', recipientId, cents: cents ?? null };
      },
      takes: { message: donationSchema().fields.message },
    }),
    ...saleRoutes(till, {
      url: '/api/buytoken',
      what: 'tokens',
      names: object({
        cents: wholeNumber(TOP_UP_RANGE.minCents, TOP_UP_RANGE.maxCents).required(),
      }),
      subjectOf: ({ cents }) => ({ kind: 'topUp', cents }),
      takes: { method: choice(TOP_UP_METHODS, () => t('method must be card or bnb.')) },
    }),
  ];
}
