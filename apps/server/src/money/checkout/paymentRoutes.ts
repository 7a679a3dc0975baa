import { answers } from '@houselights/contracts/answers';
import { PAYMENT_METHODS, TOP_UP_METHODS } from '@houselights/contracts/checkout';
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
import {
  boolean,
  object,
  string,
  type AnyObjectSchema,
  type InferType,
  type ObjectShape,
} from 'yup';
import { countryCodeOf } from '../../accounts/countries';
import { idField, refuse, route, wholeNumber, type Route } from '../../platform/http';
import { codeProofFields } from '../../accounts/twoFactor';
import { keyOf } from '../attempts';
import { offerFor, type Subject } from './kinds';
import { lookBeforeQuoting } from './openPayments';
import { toOrder } from './orders';
import { placeOrder, type Payment } from './place';
import { quoteFor } from './quotes';
import type { Till } from './services';

const ITEM_TYPES = ['program', 'video', 'channel', 'venue', 'clothes'] as const;

const paymentFields = {
  ...codeProofFields,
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
function saleRoutes<S extends AnyObjectSchema>(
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
      body: names as AnyObjectSchema,
      async handler({ caller: { userId }, body }) {
        const subject = subjectOf(body as InferType<S>);
        await lookBeforeQuoting(till, userId, subject);
        return {
          data: await quoteFor(till, userId, subject, await offerFor(till, userId, subject)),
        };
      },
    }),
    route({
      method: 'POST',
      url,
      access: 'user',
      summary: `Pay for ${what}`,
      answer: answers.order,
      note: 'Paid, or pending with a `cardUrl`. 402 if the balance is too low. An `Idempotency-Key` header makes it safe to repeat; the same key with another body is a 409.',
      body: names.shape({ ...paymentFields, ...takes }) as AnyObjectSchema,
      async handler({ caller: { userId }, body, request }) {
        const { method, quoteId, shipment, message, returnTo, OTP, reqId } = body as Payment &
          CodeProof;
        const payment = {
          subject: subjectOf(body as InferType<S>),
          method,
          quoteId,
          shipment,
          message,
          returnTo,
        };
        return {
          data: toOrder(await placeOrder(till, userId, keyOf(request), payment, { OTP, reqId })),
        };
      },
    }),
  ];
}

export function paymentRoutes(till: Till): Route[] {
  const shipment = object({
    size: text({ label: () => t('Size') }),
    shipping_name: recipientName(),
    ...addressRules('shipping', undefined, { codeOf: countryCodeOf }),
  });
  return [
    ...saleRoutes(till, {
      url: '/api/purchases',
      what: 'a ticket, video, channel, venue pass or garment',
      names: object({
        itemType: choice(ITEM_TYPES, () =>
          t('itemType must be one of: {choices}.', { choices: ITEM_TYPES.join(', ') }),
        ),
        itemId: idField(),
      }),
      subjectOf: ({ itemType, itemId }) => ({ kind: 'item', itemType, itemId }),
      takes: { shipment: shipment.nullable().default(undefined) },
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
