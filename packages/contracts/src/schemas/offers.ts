/** The forms for offers, discount codes and postage, and how their typed values become a call's. */
import { array, boolean, object, string, type ObjectSchema } from 'yup';
import type { Instant } from '../api';
import { t } from '../i18n';
import { formatCents } from '../money';
import {
  MOST_ITEMS_PER_PASS,
  MOST_PER_ORDER,
  USUAL_PER_ORDER,
  type DiscountTerms,
  type OfferTerms,
  type PostageRate,
} from '../offers';
import {
  anyDigits,
  choice,
  count,
  country,
  FIELD_MAXIMUMS,
  price,
  refuse,
  said,
  text,
  type TextRule,
  type Words,
} from './fields';
import { TICKET_PRICE_RANGE } from './hosting';
import { MAX_COUNT, optionalText, paragraph } from './studio';
import { normalizeCode, priceAsTyped, priceCents, readPrice } from './typed';

export const MOST_ACCESS_HOURS = 365 * 24;
export const MOST_OFFERS_PER_DISCOUNT = 100;

/** A tier may be free, but not cost less than a card can pay. */
export function offerPriceProblem(cents: number): string | null {
  const { minCents } = TICKET_PRICE_RANGE;
  return cents > 0 && cents < minCents
    ? t('Price must be 0, or at least {amount}.', { amount: formatCents(minCents) })
    : null;
}

export const offerName = (required: boolean): TextRule =>
  text({ label: () => t('Name'), max: FIELD_MAXIMUMS.name, ...(!required && { required }) });

export const offerDescription = (): TextRule => paragraph(() => t('Description'), 500);

/** A discount or presale code, which is read without regard to case, spaces and dashes. */
export function saleCode(label: Words, required: boolean): TextRule {
  const rule = text({ label, max: FIELD_MAXIMUMS.code, ...(!required && { required }) });
  return refuse(
    rule.transform((value: unknown) => (typeof value === 'string' ? normalizeCode(value) : value)),
    (code) =>
      /^[\p{L}\p{M}\p{N}_]+$/u.test(code)
        ? null
        : t('{label} has only letters and digits.', { label: said(label) }),
  );
}

/** An instant as a `datetime-local` field holds it, in this device's zone. */
function momentAsTyped(instant: Instant | null): string {
  if (!instant) return '';
  const date = new Date(instant);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

const instantOf = (typed: string): Instant | null => (typed ? new Date(typed).toISOString() : null);

const moment = (label: Words): TextRule =>
  refuse(anyDigits(optionalText(label)), (typed) => {
    if (!/^\d{4}-\d\d-\d\dT\d\d:\d\d$/.test(typed) || Number.isNaN(Date.parse(typed)))
      return t('{label} must be a real date and time.', { label: said(label) });
    return momentAsTyped(instantOf(typed)) === typed
      ? null
      : t('The clocks skip that time. Choose another.');
  });

const momentAfter = (start: string, label: Words): TextRule =>
  moment(label).when(start, ([from], rule) =>
    refuse(rule, (until) =>
      from && until <= String(from) ? t('The end must come after the start.') : null,
    ),
  );

const anyPrice = (label: Words, minCents = 0): TextRule =>
  price(label, { minCents, maxCents: TICKET_PRICE_RANGE.maxCents });

const onlyIf = (field: string, value: unknown, rule: TextRule): TextRule =>
  string()
    .default('')
    .when(field, ([given], unused) => (given === value ? rule : unused)) as unknown as TextRule;

const upTo = (label: Words, max: number): TextRule => count(label, { min: 1, max, optional: true });
const numberOrNull = (typed: string): number | null => (typed ? Number(typed) : null);

export interface OfferValues {
  name: string;
  description: string;
  /** As typed. Empty for a default offer. */
  price: string;
  payWhatYouWant: boolean;
  limit: string;
  maxPerOrder: string;
  onSale: boolean;
  /** `YYYY-MM-DDTHH:mm` in this device's zone, or empty. */
  onSaleFrom: string;
  onSaleUntil: string;
  accessHours: string;
  presaleCode: string;
  forFollowers: boolean;
  /** What a new pass holds beside the item that it is made for. */
  itemIds: string[];
}

export const NEW_OFFER: OfferTerms = {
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
};

/** `newPass` must be given its other items; `default` has no price of its own, and needs no name. */
export function offerSchema(kind: 'default' | 'newPass' | 'other'): ObjectSchema<OfferValues> {
  const priced = refuse(
    anyPrice(() => t('Price')),
    (typed) => {
      const read = readPrice(typed);
      return 'cents' in read ? offerPriceProblem(read.cents) : null;
    },
  );
  return object({
    name: offerName(kind !== 'default'),
    description: offerDescription(),
    price: kind === 'default' ? optionalText(() => t('Price')) : priced,
    payWhatYouWant: boolean().default(false),
    limit: upTo(() => t('Limit'), MAX_COUNT),
    maxPerOrder: count(() => t('Most in one order'), { min: 1, max: MOST_PER_ORDER }),
    onSale: boolean().default(true),
    onSaleFrom: moment(() => t('On sale from')),
    onSaleUntil: momentAfter('onSaleFrom', () => t('On sale until')),
    accessHours: upTo(() => t('Hours to watch'), MOST_ACCESS_HOURS),
    presaleCode: saleCode(() => t('Presale code'), false),
    forFollowers: boolean().default(false),
    itemIds: array(string().required())
      .default([])
      .min(kind === 'newPass' ? 1 : 0, () => t('Add at least one more item.'))
      .max(MOST_ITEMS_PER_PASS - 1, () =>
        t('A pass holds {most} items at most.', { most: MOST_ITEMS_PER_PASS }),
      ),
  });
}

export function offerValuesOf({ priceCents: cents, ...terms }: OfferTerms): OfferValues {
  return {
    ...terms,
    price: cents === null ? '' : priceAsTyped(cents),
    limit: String(terms.limit ?? ''),
    maxPerOrder: String(terms.maxPerOrder),
    onSaleFrom: momentAsTyped(terms.onSaleFrom),
    onSaleUntil: momentAsTyped(terms.onSaleUntil),
    accessHours: String(terms.accessHours ?? ''),
    presaleCode: terms.presaleCode ?? '',
    itemIds: [],
  };
}

export function offerTermsOf(values: OfferValues): OfferTerms {
  const { name, description, payWhatYouWant, onSale, forFollowers } = values;
  return {
    name,
    description,
    priceCents: values.price ? priceCents(values.price) : null,
    payWhatYouWant,
    limit: numberOrNull(values.limit),
    maxPerOrder: Number(values.maxPerOrder),
    onSale,
    onSaleFrom: instantOf(values.onSaleFrom),
    onSaleUntil: instantOf(values.onSaleUntil),
    accessHours: numberOrNull(values.accessHours),
    presaleCode: values.presaleCode || null,
    forFollowers,
  };
}

export interface DiscountValues {
  code: string;
  takes: 'percent' | 'amount';
  percent: string;
  /** As typed. */
  amount: string;
  offerIds: string[];
  maxUses: string;
  /** `YYYY-MM-DDTHH:mm` in this device's zone, or empty. */
  startsAt: string;
  endsAt: string;
}

export const NEW_DISCOUNT: DiscountTerms = {
  code: '',
  percent: null,
  cents: null,
  offerIds: [],
  maxUses: null,
  startsAt: null,
  endsAt: null,
};

export function discountSchema(): ObjectSchema<DiscountValues> {
  return object({
    code: saleCode(() => t('Code'), true),
    takes: choice(['percent', 'amount'] as const, () => t('Give a percentage or an amount.')),
    percent: onlyIf(
      'takes',
      'percent',
      count(() => t('Percentage'), { min: 1, max: 100 }),
    ),
    amount: onlyIf(
      'takes',
      'amount',
      anyPrice(() => t('Amount'), 1),
    ),
    offerIds: array(string().required()).default([]),
    maxUses: upTo(() => t('Uses', { context: 'noun' }), MAX_COUNT),
    startsAt: moment(() => t('Valid from')),
    endsAt: momentAfter('startsAt', () => t('Valid until')),
  });
}

export function discountValuesOf({ cents, ...terms }: DiscountTerms): DiscountValues {
  return {
    code: terms.code,
    takes: cents === null ? 'percent' : 'amount',
    percent: String(terms.percent ?? ''),
    amount: cents === null ? '' : priceAsTyped(cents),
    offerIds: terms.offerIds,
    maxUses: String(terms.maxUses ?? ''),
    startsAt: momentAsTyped(terms.startsAt),
    endsAt: momentAsTyped(terms.endsAt),
  };
}

export function discountTermsOf(values: DiscountValues): DiscountTerms {
  const { code, takes, offerIds } = values;
  return {
    code,
    percent: takes === 'percent' ? Number(values.percent) : null,
    cents: takes === 'amount' ? priceCents(values.amount) : null,
    offerIds,
    maxUses: numberOrNull(values.maxUses),
    startsAt: instantOf(values.startsAt),
    endsAt: instantOf(values.endsAt),
  };
}

export interface PostageValues {
  country: string;
  ships: boolean;
  /** As typed. */
  price: string;
}

export function postageSchema(): ObjectSchema<PostageValues> {
  return object({
    country: country(),
    ships: boolean().default(true),
    price: onlyIf(
      'ships',
      true,
      anyPrice(() => t('Postage')),
    ),
  });
}

export const postageValuesOf = ({ country, cents }: PostageRate): PostageValues => ({
  country,
  ships: cents !== null,
  price: cents === null ? '' : priceAsTyped(cents),
});
