/** What the stand-in takes for each call. The compiler holds the names and types against the SDK's. */
import { leastCardCharge, toCardAmount } from '@houselights/contracts/charges';
import type Stripe from 'stripe';

export type Fields = Record<string, unknown>;

/** The body of one of Stripe's errors. */
export interface Fault {
  message: string;
  type?: string;
  code?: string;
  param?: string;
}

export class Refusal extends Error {
  constructor(
    readonly fault: Fault,
    readonly status = 400,
  ) {
    super(fault.message);
  }
}

/** Tests a value as a form carries it. */
type Leaf<T> = ((text: string) => boolean) & { of?: T };

/** `*` stands for any key of a map, and `#` for any index of a list. */
type Rule<T> = [T] extends [string | number | boolean]
  ? Leaf<T>
  : [T] extends [(infer Element)[]]
    ? { '#': Rule<Element> }
    : string extends keyof T
      ? { '*': Leaf<string> }
      : { [K in keyof T]?: Rule<Exclude<T[K], null | undefined | ''>> };

type AnyRule = Leaf<unknown> | { [key: string]: AnyRule | undefined };

const text =
  (max = 5000): Leaf<string> =>
  (value) =>
    value !== '' && value.length <= max;
const whole =
  (min: number, max = Number.MAX_SAFE_INTEGER): Leaf<number> =>
  (value) =>
    /^\d+$/.test(value) && Number(value) >= min && Number(value) <= max;
const oneOf =
  <T extends string>(...choices: T[]): Leaf<T> =>
  (value) =>
    choices.includes(value as T);
const flag: Leaf<boolean> = (value) => value === 'true' || value === 'false';
const address: Leaf<string> = (value) => URL.canParse(value);
const email: Leaf<string> = (value) => /^\S+@\S+$/.test(value);
const metadata = { '*': text(500) };
const paging = { limit: whole(1, 100), starting_after: text() };

export const PARAMS = {
  none: {},
  createSession: {
    mode: oneOf('payment', 'subscription'),
    metadata,
    client_reference_id: text(200),
    customer_email: email,
    success_url: address,
    cancel_url: address,
    expires_at: whole(0),
    // Those of the shipped languages that Checkout has. It has no Arabic.
    locale: oneOf('auto', 'de', 'en', 'es', 'fr', 'ja'),
    managed_payments: { enabled: flag },
    line_items: {
      '#': {
        quantity: whole(1),
        price_data: {
          currency: (code: string) => /^[a-z]{3}$/.test(code),
          unit_amount: whole(0, 99_999_999),
          product_data: { name: text() },
          recurring: { interval: oneOf('day', 'week', 'month', 'year'), interval_count: whole(1) },
        },
      },
    },
    payment_intent_data: { metadata },
    subscription_data: { metadata, trial_end: whole(0) },
  } satisfies Rule<Stripe.Checkout.SessionCreateParams>,
  listSessions: { subscription: text() } satisfies Rule<Stripe.Checkout.SessionListParams>,
  listEndpoints: { limit: whole(1, 100) } satisfies Rule<Stripe.WebhookEndpointListParams>,
  listInvoicePayments: {
    invoice: text(),
    status: oneOf('open', 'paid', 'canceled'),
  } satisfies Rule<Stripe.InvoicePaymentListParams>,
  createRefund: {
    payment_intent: text(),
    amount: whole(1),
    metadata,
  } satisfies Rule<Stripe.RefundCreateParams>,
  listRefunds: { payment_intent: text() } satisfies Rule<Stripe.RefundListParams>,
  createAccount: {
    country: (code: string) => /^[A-Z]{2}$/.test(code),
    email,
    metadata,
    controller: {
      fees: { payer: oneOf('account', 'application') },
      losses: { payments: oneOf('application', 'stripe') },
      stripe_dashboard: { type: oneOf('express', 'full', 'none') },
    },
    capabilities: { card_payments: { requested: flag }, transfers: { requested: flag } },
  } satisfies Rule<Stripe.AccountCreateParams>,
  createAccountLink: {
    account: text(),
    type: oneOf('account_onboarding'),
    return_url: address,
    refresh_url: address,
  } satisfies Rule<Stripe.AccountLinkCreateParams>,
  createTransfer: {
    amount: whole(1, 99_999_999),
    currency: (code: string) => /^[a-z]{3}$/.test(code),
    destination: text(),
    metadata,
  } satisfies Rule<Stripe.TransferCreateParams>,
  listTransfers: { ...paging, destination: text() } satisfies Rule<Stripe.TransferListParams>,
  listBalanceTransactions: {
    ...paging,
    created: { gte: whole(0) } satisfies Rule<Stripe.RangeQueryParam>,
    expand: { '#': oneOf<string>('data.source') },
  } satisfies Rule<Omit<Stripe.BalanceTransactionListParams, 'created'>> & { created: object },
};

function ruleFor(rules: AnyRule, param: string): AnyRule | undefined {
  let rule: AnyRule | undefined = rules;
  for (const key of param.replaceAll(']', '').split('[')) {
    if (typeof rule !== 'object') return undefined;
    rule = Object.hasOwn(rule, key)
      ? rule[key]
      : rule[/^\d+$/.test(key) && '#' in rule ? '#' : '*'];
  }
  return rule;
}

/** The first parameter that is unknown, or whose value does not fit. */
export function faultIn(rules: AnyRule, given: Fields): Fault | undefined {
  for (const [param, value] of Object.entries(given)) {
    const rule = ruleFor(rules, param);
    if (!rule) return { param, code: 'parameter_unknown', message: `${param} is unknown.` };
    if (typeof rule !== 'function' || !rule(String(value)))
      return { param, message: `${param} cannot be ${String(value)}.` };
  }
  return undefined;
}

export const PRICE = 'line_items[0][price_data]';
export const TRIAL_END = 'subscription_data[trial_end]';
const REQUIRED = [
  'mode',
  'success_url',
  'line_items[0][quantity]',
  `${PRICE}[currency]`,
  `${PRICE}[unit_amount]`,
  `${PRICE}[product_data][name]`,
];
const HOUR_S = 3600;

/** What Stripe asks of a new session beyond each parameter's type. */
export function sessionFault(given: Fields, nowS: number, managed: boolean): Fault | undefined {
  const missing = REQUIRED.find((param) => !(param in given));
  if (missing)
    return { param: missing, code: 'parameter_missing', message: `${missing} is missing.` };
  const recurring = given.mode === 'subscription';
  const has = (prefix: string): boolean =>
    Object.keys(given).some((param) => param.startsWith(prefix));
  const outside = (param: string, minH: number, maxH: number): boolean => {
    const hours = (Number(given[param]) - nowS) / HOUR_S;
    return hours < minH || hours > maxH;
  };
  const currency = String(given[`${PRICE}[currency]`]).toUpperCase();
  const otherModes = recurring ? 'payment_intent_data' : 'subscription_data';
  const faults: [boolean, Fault][] = [
    [has(otherModes), { param: otherModes, message: `${otherModes} is for another mode.` }],
    [
      has(`${PRICE}[recurring]`) !== recurring,
      { param: 'line_items', message: 'The price does not fit the mode.' },
    ],
    [
      outside('expires_at', 0.5, 24),
      { param: 'expires_at', message: 'A session lasts from 30 minutes to 24 hours.' },
    ],
    [
      outside(TRIAL_END, 48, 730 * 24),
      { param: TRIAL_END, message: 'A trial lasts from 48 hours to 730 days.' },
    ],
    [
      Number(given[`${PRICE}[unit_amount]`]) < toCardAmount(leastCardCharge(currency), currency),
      { code: 'amount_too_small', message: 'That is less than the least charge.' },
    ],
    [
      String(given['managed_payments[enabled]'] ?? managed) === 'true',
      { param: 'line_items', message: 'With Managed Payments, a product needs a tax code.' },
    ],
  ];
  return faults.find(([broken]) => broken)?.[1];
}
