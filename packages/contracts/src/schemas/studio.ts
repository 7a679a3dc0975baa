import { boolean, object, string, type ObjectSchema } from 'yup';
import { CATEGORIES } from '../catalogue';
import { t } from '../i18n';
import { plainDigits } from '../numerals';
import { REPORT_REASONS, type ReportReason, type ReportValues } from '../reports';
import type { ItemValues } from '../studio';
import {
  choice,
  count,
  FIELD_MAXIMUMS,
  inTokens,
  price,
  refuse,
  said,
  text,
  type TextRule,
  type Words,
} from './fields';
import { TICKET_PRICE_RANGE } from './hosting';

export const MAX_COUNT = 1_000_000;
export const MAX_MARKDOWN_LENGTH = 50_000;
export const MAX_TITLE_LENGTH = 200;
const MAX_SIZES = 20;

export const optionalText = (label: Words, max?: number): TextRule =>
  text({ label, required: false, max });

export const paragraph = (label: Words, max: number = FIELD_MAXIMUMS.paragraph): TextRule =>
  text({ label, required: false, max, multiline: true });

export const category = (): TextRule =>
  refuse(
    optionalText(() => t('Category')),
    (name) =>
      CATEGORIES.some((known) => known === name) ? null : t('Choose a category from the list.'),
  );

const title = (): TextRule => text({ label: () => t('Title'), max: MAX_TITLE_LENGTH });

export const titleSchema = (): ObjectSchema<{ title: string }> => object({ title: title() });

export const captionSchema = (): ObjectSchema<{ caption: string }> =>
  object({ caption: optionalText(() => t('Caption'), 200) });

export function itemSchema(): ObjectSchema<ItemValues> {
  const sold = ['access', 'priceIn'];
  return object({
    title: title(),
    description: paragraph(() => t('Description'), 5000),
    body: paragraph(() => t('Text'), MAX_MARKDOWN_LENGTH),
    category: category(),
    urlId: optionalText(() => t('Page address')).lowercase(),
    location: optionalText(() => t('Location')),
    access: choice(['free', 'subscribers', 'paid'] as const, () => t('Choose who can open it.')),
    priceIn: choice(['price', 'coins'] as const, () =>
      t('Choose what the price is set in.'),
    ).default('price'),
    price: string()
      .default('')
      .when(sold, ([access, unit], unused) =>
        access === 'paid' && unit === 'price'
          ? price(() => t('Price'), TICKET_PRICE_RANGE)
          : unused,
      ),
    coins: string()
      .default('')
      .when(sold, ([access, unit], unused) =>
        access === 'paid' && unit === 'coins'
          ? inTokens(count(() => t('Price'), { min: 1, max: MAX_COUNT }))
          : unused,
      ),
    listed: boolean().default(true),
    is360: boolean().default(false),
    physical: boolean().default(false),
    starId: optionalText(() => t('Star', { context: 'artist' })),
    venueId: optionalText(() => t('Venue')),
    featuredRank: count(() => t('Place in the hero'), { min: 1, max: 99, optional: true }),
  });
}

/** `90`, `1:30` or `0:01:30` as seconds; NaN for anything else. */
export function secondsOf(typed: string): number {
  const time = plainDigits(typed);
  if (!/^\d{1,5}(:[0-5]\d){0,2}$/.test(time)) return NaN;
  return time.split(':').reduce((total, part) => total * 60 + Number(part), 0);
}

export interface PreviewValues {
  from: string;
  to: string;
}

export const MAX_PREVIEW_S = 120;

/** Whether it fits in the video is for the server to say. */
export function previewSchema(): ObjectSchema<PreviewValues> {
  const time = (label: Words): TextRule =>
    refuse(text({ label }), (typed) =>
      Number.isNaN(secondsOf(typed))
        ? t('{label} must be a time such as 1:30.', { label: said(label) })
        : null,
    );
  return object({
    from: time(() => t('Start', { context: 'of a clip' })),
    to: time(() => t('End', { context: 'of a clip' })).when('from', ([from], rule) =>
      refuse(rule, (to) => {
        const lengthS = secondsOf(to) - secondsOf(String(from));
        if (lengthS <= 0) return t('The end must come after the start.');
        return lengthS > MAX_PREVIEW_S
          ? t('A preview lasts at most {minutes, plural, one {# minute} other {# minutes}}.', {
              minutes: MAX_PREVIEW_S / 60,
            })
          : null;
      }),
    ),
  });
}

/** Lines such as `M: 12`. */
export function readStock(
  typed: string,
): { sizes: { size: string; stock: number }[] } | { problem: string } {
  const sizes: { size: string; stock: number }[] = [];
  for (const [index, line] of typed.split('\n').entries()) {
    if (line.trim() === '') continue;
    const [, size, rest = ''] = /^([^:：]{1,20}?) *[:：]\s*(.+)$/.exec(line.trim()) ?? [];
    const stock = plainDigits(rest);
    if (!size || !/^\d{1,6}$/.test(stock))
      return {
        problem: t('Line {line} must be a size and a count, such as M: 12.', { line: index + 1 }),
      };
    if (sizes.some((other) => other.size.toLowerCase() === size.toLowerCase()))
      return { problem: t('Size {size} is listed twice.', { size }) };
    sizes.push({ size, stock: Number(stock) });
  }
  return sizes.length > MAX_SIZES
    ? {
        problem: t('There can be {max, plural, one {# size} other {# sizes}} at most.', {
          max: MAX_SIZES,
        }),
      }
    : { sizes };
}

export function stockSchema(): ObjectSchema<{ stock: string }> {
  return object({
    stock: refuse(text({ label: () => t('Stock'), max: 1000, multiline: true }), (typed) => {
      const read = readStock(typed);
      return 'problem' in read ? read.problem : null;
    }),
  });
}

export function reportSchema(): ObjectSchema<ReportValues> {
  return object({
    reason: choice(Object.keys(REPORT_REASONS) as ReportReason[], () => t('Choose a reason.')),
    note: paragraph(() => t('Details'), 500),
  });
}
