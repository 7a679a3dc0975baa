import { boolean, object, string, type ObjectSchema } from 'yup';
import { CATEGORIES } from '../catalogue';
import { REPORT_REASONS, type ReportReason, type ReportValues } from '../reports';
import type { ItemValues } from '../studio';
import { choice, count, FIELD_MAXIMUMS, price, refuse, text, type TextRule } from './fields';
import { TICKET_PRICE_RANGE } from './hosting';

export const MAX_COUNT = 1_000_000;
export const MAX_MARKDOWN_LENGTH = 50_000;
export const MAX_TITLE_LENGTH = 200;
const MAX_SIZES = 20;

export const optionalText = (label: string, max?: number): TextRule =>
  text({ label, required: false, max });

export const paragraph = (label: string, max: number = FIELD_MAXIMUMS.paragraph): TextRule =>
  text({ label, required: false, max, multiline: true });

export const category = (): TextRule =>
  refuse(optionalText('Category'), (name) =>
    CATEGORIES.some((known) => known === name) ? null : 'Choose a category from the list.',
  );

const title = (): TextRule => text({ label: 'Title', max: MAX_TITLE_LENGTH });

export const titleSchema = (): ObjectSchema<{ title: string }> => object({ title: title() });

export const captionSchema = (): ObjectSchema<{ caption: string }> =>
  object({ caption: optionalText('Caption', 200) });

export function itemSchema(): ObjectSchema<ItemValues> {
  const sold = ['access', 'priceIn'];
  return object({
    title: title(),
    description: paragraph('Description', 5000),
    body: paragraph('Text', MAX_MARKDOWN_LENGTH),
    category: category(),
    urlId: optionalText('Page address').lowercase(),
    location: optionalText('Location'),
    access: choice(['free', 'subscribers', 'paid'] as const, 'Choose who can open it.'),
    priceIn: choice(['price', 'coins'] as const, 'Choose tokens or dollars.').default('price'),
    price: string()
      .default('')
      .when(sold, ([access, unit], unused) =>
        access === 'paid' && unit === 'price' ? price('Price', TICKET_PRICE_RANGE) : unused,
      ),
    coins: string()
      .default('')
      .when(sold, ([access, unit], unused) =>
        access === 'paid' && unit === 'coins' ? count('Price', { min: 1, max: MAX_COUNT }) : unused,
      ),
    listed: boolean().default(true),
    is360: boolean().default(false),
    physical: boolean().default(false),
    starId: optionalText('Star'),
    venueId: optionalText('Venue'),
    featuredRank: count('Place in the hero', { min: 1, max: 99, optional: true }),
  });
}

/** `90`, `1:30` or `0:01:30` as seconds; NaN for anything else. */
export function secondsOf(typed: string): number {
  if (!/^\d{1,5}(:[0-5]\d){0,2}$/.test(typed)) return NaN;
  return typed.split(':').reduce((total, part) => total * 60 + Number(part), 0);
}

export interface PreviewValues {
  from: string;
  to: string;
}

export const MAX_PREVIEW_S = 120;

/** Whether it fits in the video is for the server to say. */
export function previewSchema(): ObjectSchema<PreviewValues> {
  const time = (label: string): TextRule =>
    refuse(text({ label }), (typed) =>
      Number.isNaN(secondsOf(typed)) ? `${label} must be a time such as 1:30.` : null,
    );
  return object({
    from: time('Start'),
    to: time('End').when('from', ([from], rule) =>
      refuse(rule, (to) => {
        const lengthS = secondsOf(to) - secondsOf(String(from));
        if (lengthS <= 0) return 'The end must come after the start.';
        return lengthS > MAX_PREVIEW_S
          ? `A preview lasts at most ${MAX_PREVIEW_S / 60} minutes.`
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
    const [, size, stock] = /^([^:]{1,20}?) *: *(\d{1,6})$/.exec(line.trim()) ?? [];
    if (!size) return { problem: `Line ${index + 1} must be a size and a count, such as M: 12.` };
    if (sizes.some((other) => other.size.toLowerCase() === size.toLowerCase()))
      return { problem: `Size ${size} is listed twice.` };
    sizes.push({ size, stock: Number(stock) });
  }
  return sizes.length > MAX_SIZES
    ? { problem: `There can be ${MAX_SIZES} sizes at most.` }
    : { sizes };
}

export function stockSchema(): ObjectSchema<{ stock: string }> {
  return object({
    stock: refuse(text({ label: 'Stock', max: 1000, multiline: true }), (typed) => {
      const read = readStock(typed);
      return 'problem' in read ? read.problem : null;
    }),
  });
}

export function reportSchema(): ObjectSchema<ReportValues> {
  return object({
    reason: choice(Object.keys(REPORT_REASONS) as ReportReason[], 'Choose a reason.'),
    note: paragraph('Details', 500),
  });
}
