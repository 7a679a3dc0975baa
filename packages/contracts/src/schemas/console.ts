import { boolean, object, string, type ObjectSchema, type StringSchema } from 'yup';
import { SORTS } from '../catalogue';
import {
  SHELF_KINDS,
  type CharityValues,
  type CodeValues,
  type DecisionValues,
  type PageValues,
  type PriceValues,
  type Settings,
  type ShelfValues,
} from '../console';
import { isLocalPath } from '../paths';
import { PLAN_PERIODS } from '../plans';
import { URL_ID_PATTERN } from '../reservedNames';
import { OUTSIDE_LINKS } from '../site';
import { brandSchema } from './brand';
import { choice, code, count, price, refuse, text, type TextRule } from './fields';
import {
  category,
  MAX_COUNT,
  MAX_MARKDOWN_LENGTH,
  MAX_TITLE_LENGTH,
  optionalText,
  paragraph,
} from './studio';
import { dateToTimestamp } from './typed';

const MIN_CODE_LENGTH = 6;

/** One of the values, or none. */
const orNone = <T extends string>(values: readonly T[], message: string): StringSchema<T | ''> =>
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
    plan: orNone(PLAN_PERIODS, 'Choose a plan from the list.'),
    note: paragraph('Note'),
  });
}

export function payoutSchema(): ObjectSchema<{ amount: string }> {
  return object({ amount: price('Amount', { minCents: 1, maxCents: 1_000_000_000 }) });
}

export function charitySchema(): ObjectSchema<CharityValues> {
  return object({
    title: text({ label: 'Name' }),
    payee: text({ label: 'Account', max: 254 }),
    listed: boolean().default(true),
  });
}

export function codeSchema(): ObjectSchema<CodeValues> {
  const chosen = refuse(code('Code'), (typed) =>
    typed.length < MIN_CODE_LENGTH
      ? `Code needs at least ${MIN_CODE_LENGTH} letters or digits, or it could be guessed.`
      : null,
  );
  return object({
    code: chosen.notRequired().nonNullable().default('') as unknown as TextRule,
    reward: choice(['tokens', 'plan', 'item'] as const, 'Choose what the code gives.'),
    coins: onlyFor('reward', 'tokens', count('Amount', { min: 1, max: MAX_COUNT })),
    plan: choice(PLAN_PERIODS, 'Choose a plan from the list.').default('Month'),
    itemId: onlyFor('reward', 'item', text({ label: 'Item', required: 'Choose an item.' })),
    maxUses: count('Uses', { min: 1, max: MAX_COUNT, optional: true }),
    lastDay: refuse(optionalText('Last day'), (day) =>
      Number.isNaN(dateToTimestamp(day)) ? 'Last day must be a real date.' : null,
    ),
  });
}

export function shelfSchema(): ObjectSchema<ShelfValues> {
  return object({
    title: text({ label: 'Title', max: 60 }),
    kind: choice(SHELF_KINDS, 'Choose what the shelf holds.'),
    sort: orNone(SORTS, 'Choose an order from the list.'),
    category: category(),
    published: boolean().default(true),
  });
}

export function pageSchema(): ObjectSchema<PageValues> {
  return object({
    slug: refuse(text({ label: 'Address' }).lowercase(), (slug) =>
      URL_ID_PATTERN.test(slug)
        ? null
        : 'Address takes 2 to 60 letters a to z, digits and inner hyphens.',
    ),
    title: text({ label: 'Title', max: MAX_TITLE_LENGTH }),
    body: text({ label: 'Text', max: MAX_MARKDOWN_LENGTH, multiline: true }),
    published: boolean().default(true),
  });
}

export function brandingSchema(): ObjectSchema<Settings['branding']> {
  return object({
    name: text({ label: 'Site name', max: 40 }),
    brand: brandSchema.nullable().default(null),
  });
}

export function linksSchema(): ObjectSchema<Settings['links']> {
  const link = (): TextRule =>
    refuse(optionalText('Link', 500), (typed) =>
      isLocalPath(typed) || (/^https?:\/\/\S+$/i.test(typed) && URL.canParse(typed))
        ? null
        : 'Link must start with https://, or with / for a page of this site.',
    );
  return object(each(OUTSIDE_LINKS, link));
}

export function plansSchema(): ObjectSchema<Settings['plans']> {
  return object(each(PLAN_PERIODS, () => paragraph('Benefits', 600)));
}

export function minimumsSchema(): ObjectSchema<Settings['minimums']> {
  const minimum = (): TextRule => count('Minimum', { min: 1, max: 30 });
  return object({
    ...each(['userName', 'password', 'firstName', 'lastName'] as const, minimum),
    eventTitle: minimum().optional(),
  });
}

export function priceSchema(): ObjectSchema<PriceValues> {
  const usd = text({ label: 'Price' }).transform((typed: string) =>
    typed
      .replace(/^\$\s*/, '')
      .replace(/^0?[,.]/, '0.')
      .replace(/,(\d\d?)$/, '.$1'),
  );
  return object({
    source: choice(
      ['default', 'fixed', 'coingecko'] as const,
      'Choose where the price comes from.',
    ),
    usd: onlyFor(
      'source',
      'fixed',
      refuse(usd, (typed) =>
        /^(?=.*[1-9])\d{1,9}(\.\d{1,12})?$/.test(typed)
          ? null
          : 'Price must be dollars above zero, with a point: 0.05.',
      ),
    ),
    coingeckoId: onlyFor(
      'source',
      'coingecko',
      refuse(text({ label: 'CoinGecko id' }).lowercase(), (id) =>
        /^[a-z\d-]+$/.test(id) ? null : 'A CoinGecko id has only letters, digits and hyphens.',
      ),
    ),
  });
}
