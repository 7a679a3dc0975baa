import { array, boolean, object, string, type ObjectSchema, type StringSchema } from 'yup';
import { SORTS } from '../catalogue';
import { amountAsTyped, readAmount } from '../chain';
import { roundSum } from '../charges';
import {
  MAX_PICKED,
  SHELF_KINDS,
  type CharityValues,
  type CodeValues,
  type DecisionValues,
  type PageValues,
  type PriceValues,
  type Settings,
  type ShelfValues,
} from '../console';
import { t } from '../i18n';
import { decimalMark } from '../money';
import { plainNumber } from '../numerals';
import { isLocalPath } from '../paths';
import { PLAN_PERIODS } from '../plans';
import { URL_ID_PATTERN } from '../reservedNames';
import { OUTSIDE_LINKS } from '../site';
import { brandSchema } from './brand';
import {
  anyDigits,
  choice,
  code,
  count,
  price,
  refuse,
  text,
  type TextRule,
  type Words,
} from './fields';
import {
  category,
  MAX_COUNT,
  MAX_MARKDOWN_LENGTH,
  MAX_TITLE_LENGTH,
  optionalText,
  paragraph,
} from './studio';
import { dateToTimestamp, isUrl } from './typed';

const MIN_CODE_LENGTH = 6;

/** One of the values, or none. */
const orNone = <T extends string>(values: readonly T[], message: Words): StringSchema<T | ''> =>
  string<T | ''>()
    .oneOf([...values, ''], message)
    .default('') as unknown as StringSchema<T | ''>;

/** A field that counts only while another has a certain value. */
const onlyFor = (field: string, value: string, rule: TextRule): TextRule =>
  string()
    .default('')
    .when(field, ([given], unused) => (given === value ? rule : unused)) as unknown as TextRule;

const each = <K extends string>(keys: readonly K[], rule: () => TextRule): Record<K, TextRule> =>
  Object.fromEntries(keys.map((key) => [key, rule()])) as Record<K, TextRule>;

export function decisionSchema(): ObjectSchema<DecisionValues> {
  return object({
    plan: orNone(PLAN_PERIODS, () => t('Choose a plan from the list.')),
    note: paragraph(() => t('Note')),
  });
}

export function payoutSchema(): ObjectSchema<{ amount: string }> {
  return object({
    amount: price(() => t('Amount'), { minCents: 1, maxCents: roundSum(1_000_000_000) }),
  });
}

export interface PartRefundValues {
  /** A line's id, or `amount`. */
  what: string;
  amount: string;
}

/** `left` is what has not been refunded, in cents for a card and else in base units. */
export function partRefundSchema(byCard: boolean, left: bigint): ObjectSchema<PartRefundValues> {
  const label = (): string => t('Amount');
  const amount = byCard
    ? price(label, { minCents: 1, maxCents: Number(left) })
    : refuse(text({ label }), (typed) => {
        const read = readAmount(typed);
        if ('problem' in read) return read.problem;
        if (read.units === 0n) return t('Amount must be above zero.');
        return read.units > left
          ? t('Only {amount} is left to refund.', { amount: amountAsTyped(left) })
          : null;
      });
  return object({
    what: string().required(),
    amount: string()
      .default('')
      .when('what', { is: 'amount', then: () => amount }),
  });
}

export function charitySchema(): ObjectSchema<CharityValues> {
  return object({
    title: text({ label: () => t('Name') }),
    payee: text({ label: () => t('Account'), max: 254 }),
    listed: boolean().default(true),
  });
}

export function codeSchema(): ObjectSchema<CodeValues> {
  const chosen = refuse(
    code(() => t('Code')),
    (typed) =>
      typed.length < MIN_CODE_LENGTH
        ? t(
            'Code needs at least {min, plural, one {# letter or digit} other {# letters or digits}}, or it could be guessed.',
            { min: MIN_CODE_LENGTH },
          )
        : null,
  );
  return object({
    code: chosen.notRequired().nonNullable().default('') as unknown as TextRule,
    reward: choice(['tokens', 'plan', 'item'] as const, () => t('Choose what the code gives.')),
    coins: onlyFor(
      'reward',
      'tokens',
      count(() => t('Amount'), { min: 1, max: MAX_COUNT }),
    ),
    plan: choice(PLAN_PERIODS, () => t('Choose a plan from the list.')).default(PLAN_PERIODS[0]),
    itemId: onlyFor(
      'reward',
      'item',
      text({ label: () => t('Item'), required: () => t('Choose an item.') }),
    ),
    maxUses: count(() => t('Uses', { context: 'noun' }), {
      min: 1,
      max: MAX_COUNT,
      optional: true,
    }),
    lastDay: refuse(anyDigits(optionalText(() => t('Last day'))), (day) =>
      Number.isNaN(dateToTimestamp(day)) ? t('Last day must be a real date.') : null,
    ),
  });
}

export function shelfSchema(): ObjectSchema<ShelfValues> {
  return object({
    title: text({ label: () => t('Title'), max: 60 }),
    kind: choice(SHELF_KINDS, () => t('Choose what the shelf holds.')),
    sort: orNone(SORTS, () => t('Choose an order from the list.')),
    category: category(),
    published: boolean().default(true),
    picked: boolean(),
    itemIds: array(
      string()
        .required()
        .lowercase()
        .uuid(() => t('That item was not found.')),
    )
      .max(MAX_PICKED, () =>
        t(
          '{count, plural, one {A shelf holds # item at most.} other {A shelf holds # items at most.}}',
          { count: MAX_PICKED },
        ),
      )
      .when('picked', {
        is: true,
        then: (ids) => ids.min(1, () => t('Pick at least one item.')),
      }),
  });
}

export function pageSchema(): ObjectSchema<PageValues> {
  return object({
    slug: refuse(
      text({ label: () => t('Address', { context: 'of a page' }) }).lowercase(),
      (slug) =>
        URL_ID_PATTERN.test(slug)
          ? null
          : t('Address takes 2 to 60 letters a to z, digits and inner hyphens.'),
    ),
    title: text({ label: () => t('Title'), max: MAX_TITLE_LENGTH }),
    body: text({ label: () => t('Text'), max: MAX_MARKDOWN_LENGTH, multiline: true }),
    published: boolean().default(true),
    inFooter: boolean(),
    atCheckout: boolean(),
  });
}

export function brandingSchema(): ObjectSchema<Settings['branding']> {
  return object({
    name: text({ label: () => t('Site name'), max: 40 }),
    brand: brandSchema.nullable().default(null),
  });
}

export function linksSchema(): ObjectSchema<Settings['links']> {
  const link = (): TextRule =>
    refuse(
      optionalText(() => t('Link'), 500),
      (typed) =>
        isLocalPath(typed) || (/^https?:\/\/\S+$/i.test(typed) && isUrl(typed))
          ? null
          : t('Link must start with https://, or with / for a page of this site.'),
    );
  return object(each(OUTSIDE_LINKS, link));
}

export function plansSchema(): ObjectSchema<Settings['plans']> {
  return object(each(PLAN_PERIODS, () => paragraph(() => t('Benefits'), 600)));
}

export function minimumsSchema(): ObjectSchema<Settings['minimums']> {
  const minimum = (): TextRule => count(() => t('Minimum'), { min: 1, max: 30 });
  return object({
    ...each(['userName', 'password', 'firstName', 'lastName'] as const, minimum),
    eventTitle: minimum().optional(),
  });
}

/** A token's price is stored with a point, and in a form that reads back the same. */
function withPoint(typed: string): string {
  const plain = plainNumber(typed).replace(/^\$/, '');
  if (decimalMark() === '.') return plain.replace(/^0?[,.]/, '0.').replace(/,(\d\d?)$/, '.$1');
  const read = readAmount(plain);
  return 'units' in read ? amountAsTyped(read.units).replace(',', '.') : plain;
}

function tokenPriceProblem(usd: string): string | null {
  if (!/^(?=.*[1-9])\d{1,9}(\.\d{1,12})?$/.test(usd)) {
    return t('Price must be dollars above zero, with a point: 0.05.');
  }
  // Where points group thousands, 1.200 is not clearly a decimal.
  const read = readAmount(usd);
  return 'problem' in read ? read.problem : null;
}

export function priceSchema(): ObjectSchema<PriceValues> {
  const usd = text({ label: () => t('Price') }).transform(withPoint);
  return object({
    source: choice(['default', 'fixed', 'coingecko'] as const, () =>
      t('Choose where the price comes from.'),
    ),
    usd: onlyFor('source', 'fixed', refuse(usd, tokenPriceProblem)),
    coingeckoId: onlyFor(
      'source',
      'coingecko',
      refuse(text({ label: () => t('CoinGecko id') }).lowercase(), (id) =>
        /^[a-z\d-]+$/.test(id) ? null : t('A CoinGecko id has only letters, digits and hyphens.'),
      ),
    ),
  });
}
