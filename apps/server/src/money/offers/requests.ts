/** What the calls that edit offers, discount codes and postage take. Null is "none" throughout. */
import { cardStep, chargeable } from '@houselights/contracts/charges';
import { dateFormat } from '@houselights/contracts/formats';
import { t } from '@houselights/contracts/i18n';
import { formatCents } from '@houselights/contracts/money';
import { MOST_ITEMS_PER_PASS, MOST_PER_ORDER } from '@houselights/contracts/offers';
import { TICKET_PRICE_RANGE } from '@houselights/contracts/schemas/hosting';
import {
  MOST_ACCESS_HOURS,
  MOST_OFFERS_PER_DISCOUNT,
  offerDescription,
  offerName,
  saleCode,
} from '@houselights/contracts/schemas/offers';
import { MAX_COUNT } from '@houselights/contracts/schemas/studio';
import { array, boolean, object, string, type StringSchema } from 'yup';
import {
  changedMeanwhile,
  compareEdit,
  idField,
  refuse,
  wholeNumber,
  type Refused,
} from '../../platform/http';

export const wrong = (field: string, message: string): Refused =>
  refuse.invalid(message, { [field]: message });

const MOST_CENTS = 99_999_999;

const mayBeLeftOut = (rule: StringSchema<string>): StringSchema =>
  rule.optional().default(undefined);

const instant = (): StringSchema<string | null | undefined> =>
  string()
    .nullable()
    .test(
      'instant',
      ({ path }) => t('{field} must be a time such as 2030-05-17T19:30:00Z.', { field: path }),
      (given) =>
        given == null ||
        (/^[2-8]\d{3}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/.test(given) &&
          !Number.isNaN(Date.parse(given)) &&
          // Date.parse rolls 30 February over into March.
          new Date(given.slice(0, 10)).toISOString().startsWith(given.slice(0, 10))),
    )
    .meta({ jsonSchema: { format: 'date-time' } });

export const offerRequest = object({
  name: mayBeLeftOut(offerName(false)),
  description: mayBeLeftOut(offerDescription()),
  priceCents: wholeNumber(0, MOST_CENTS).nullable(),
  payWhatYouWant: boolean(),
  limit: wholeNumber(1, MAX_COUNT).nullable(),
  maxPerOrder: wholeNumber(1, MOST_PER_ORDER),
  onSale: boolean(),
  onSaleFrom: instant(),
  onSaleUntil: instant(),
  accessHours: wholeNumber(1, MOST_ACCESS_HOURS).nullable(),
  presaleCode: mayBeLeftOut(saleCode(() => t('Presale code'), false)).nullable(),
  forFollowers: boolean(),
});

export const newOfferRequest = offerRequest.shape({
  name: offerName(true),
  priceCents: wholeNumber(0, MOST_CENTS).required(),
  itemIds: array(idField()).max(MOST_ITEMS_PER_PASS),
});

export const discountRequest = object({
  code: saleCode(() => t('Code'), true),
  percent: wholeNumber(1, 100).nullable(),
  cents: wholeNumber(1, MOST_CENTS).nullable(),
  offerIds: array(idField()).max(MOST_OFFERS_PER_DISCOUNT),
  maxUses: wholeNumber(1, MAX_COUNT).nullable(),
  startsAt: instant(),
  endsAt: instant(),
});

export const discountChange = discountRequest.shape({
  code: mayBeLeftOut(saleCode(() => t('Code'), false)),
});

export const postageRequest = object({ cents: wholeNumber(0, MOST_CENTS).nullable().defined() });

/** The limits that follow the site's currency. */
export function checkAmount(field: string, label: string, cents: number | null): void {
  const { maxCents } = TICKET_PRICE_RANGE;
  if (cents === null) return;
  if (cents > maxCents)
    throw wrong(
      field,
      t('{label} must be at most {amount}.', { label, amount: formatCents(maxCents) }),
    );
  if (chargeable(cents) !== cents) {
    const amount = formatCents(cardStep());
    throw wrong(field, t('{label} must be a multiple of {amount}.', { label, amount }));
  }
}

export const dateOf = (given: string | null): Date | null => (given ? new Date(given) : null);

export function checkDates(field: string, from: Date | null, until: Date | null): void {
  if (from && until && until <= from) throw wrong(field, t('The end must come after the start.'));
}

/** `base`, with the fields that were sent laid over it. */
export const overlaid = <T extends object>(base: T, sent: NoInfer<Partial<T>>): T => ({
  ...base,
  ...Object.fromEntries(
    Object.entries(sent).filter(([name, value]) => name in base && value !== undefined),
  ),
});

/** A form keeps no seconds, so a time is compared by its minute. */
const comparable = (value: unknown): unknown =>
  typeof value === 'string' && /^\d{4}-\d\d-\d\dT[\d:.+Z-]+$/.test(value)
    ? Math.floor(Date.parse(value) / 60_000)
    : value;

/** As `mergeEdit`, for values that may be null. `inWords` says what a field now holds. */
export function mergeTerms<T extends object>(
  stored: T,
  { startedFrom, ...sent }: NoInfer<Partial<T>> & { startedFrom?: Record<string, unknown> },
  inWords: (field: keyof T & string) => string,
  together: (keyof T & string)[] = [],
): T {
  const whole = overlaid(stored, sent as Partial<T>);
  if (!startedFrom) return whole;
  const alone = (Object.keys(stored) as (keyof T & string)[]).filter(
    (name) => !together.includes(name),
  );
  const groups = [together, ...alone.map((name) => [name])].map((fields) => ({
    fields,
    say: (values: T) => JSON.stringify(fields.map((name) => comparable(values[name]))),
  }));
  const before = overlaid(stored, startedFrom as Partial<T>);
  const { merged, clashes } = compareEdit(stored, whole, before, groups);
  if (clashes.length === 0) return merged;
  const news = clashes.flatMap((fields) =>
    fields
      .slice(0, 1)
      .map((name) => [
        name,
        t('This was changed meanwhile, and is now {now}.', { now: inWords(name) }),
      ]),
  );
  throw changedMeanwhile(
    Object.fromEntries(news) as Record<string, string>,
    Object.fromEntries(clashes.flat().map((name) => [name, stored[name]])),
  );
}

/** A stored value, to end “is now …”. */
export function valueInWords(value: unknown): string {
  if (value === null || value === '') return t('none', { context: 'is now' });
  if (typeof value === 'boolean')
    return value ? t('on', { context: 'is now' }) : t('off', { context: 'is now' });
  if (value instanceof Date)
    return dateFormat({ dateStyle: 'medium', timeStyle: 'long', timeZone: 'UTC' }).format(value);
  return t('“{text}”', { text: String(value) });
}
