import { boolean, object, string, type ObjectSchema } from 'yup';
import { CATEGORIES } from '../catalogue';
import { cardRange } from '../charges';
import { hasTokens } from '../currency';
import { t } from '../i18n';
import { DEFAULT_FIELD_MINIMUMS, type FieldMinimums } from '../site';
import { anyDigits, choice, count, FIELD_MAXIMUMS, inTokens, price, refuse, text } from './fields';
import { countCharacters, dateToTimestamp, isUrl } from './typed';

export const TICKET_PRICE_RANGE = cardRange(0, 1_000_000);
const MAX_COUNT = 1_000_000;

export interface EventValues {
  title: string;
  description: string;
  /** An IANA zone. */
  timezone: string;
  /** `YYYY-MM-DD`, in that zone. */
  date: string;
  /** `HH:mm`, in that zone. */
  time: string;
  isPrivate: boolean;
  payPerView: boolean;
  /** Which of `coins` and `price` a pay-per-view ticket costs. */
  priceIn: 'coins' | 'price';
  /** Whole tokens; `0` for a free event. */
  coins: string;
  /** As typed: read it with `priceCents`. */
  price: string;
  /** Empty for no limit. */
  ticketLimit: string;
}

function isZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

/** Each of these says as much as a syllable or a word. */
const DENSE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
const titleLength = (title: string): number =>
  countCharacters(title) + (title.match(DENSE)?.length ?? 0);

/** Whether the time exists in the zone, and is still to come, is for the server's clock to say. */
export function eventSchema(minimums?: FieldMinimums): ObjectSchema<EventValues> {
  const sold = ['payPerView', 'priceIn'];
  return object({
    title: text({
      label: () => t('Title'),
      min: minimums?.eventTitle ?? DEFAULT_FIELD_MINIMUMS.eventTitle,
      measure: titleLength,
    }),
    description: text({
      label: () => t('Description'),
      max: FIELD_MAXIMUMS.paragraph,
      multiline: true,
    }),
    timezone: refuse(text({ label: () => t('Timezone') }), (zone) =>
      isZone(zone) ? null : t('Choose a timezone from the list.'),
    ),
    date: refuse(anyDigits(text({ label: () => t('Date') })), (date) =>
      Number.isNaN(dateToTimestamp(date)) ? t('Date must be a real date.') : null,
    ),
    time: refuse(anyDigits(text({ label: () => t('Time', { context: 'of day' }) })), (time) =>
      /^([01]\d|2[0-3]):[0-5]\d$/.test(time) ? null : t('Time must be between 00:00 and 23:59.'),
    ),
    isPrivate: boolean().default(false),
    payPerView: boolean().default(false),
    priceIn: choice(['coins', 'price'] as const, () =>
      t('Choose what the price is set in.'),
    ).default(() => (hasTokens() ? 'coins' : 'price')),
    coins: string()
      .defined()
      .when(sold, ([paid, unit]) =>
        paid && unit === 'coins'
          ? inTokens(count(() => t('Event price'), { min: 1, max: MAX_COUNT }))
          : count(() => t('Event price'), { min: 0, max: MAX_COUNT }),
      ),
    price: string()
      .default('')
      .when(sold, ([paid, unit], unused) =>
        paid && unit === 'price' ? price(() => t('Event price'), TICKET_PRICE_RANGE) : unused,
      ),
    ticketLimit: count(() => t('Ticket limit'), { min: 1, max: MAX_COUNT, optional: true }),
  });
}

export interface ArtistValues {
  /** The stage name. */
  title: string;
  /** The star page's address; the server refuses those that are taken or reserved. */
  urlId: string;
  category: (typeof CATEGORIES)[number];
  bio: string;
  /** Where their work can be seen; may be empty. */
  website: string;
  /** They hold the rights to what they will publish. */
  rights: boolean;
}

export function artistSchema(): ObjectSchema<ArtistValues> {
  const rights = (): string => t('Confirm that you hold the rights to your work.');
  return object({
    title: text({ label: () => t('Stage name'), max: FIELD_MAXIMUMS.name }),
    urlId: refuse(text({ label: () => t('Page address'), min: 3, max: 40 }).lowercase(), (urlId) =>
      /^[a-z\d]+(-[a-z\d]+)*$/.test(urlId)
        ? null
        : t('Page address has only letters a to z, digits and dashes between them.'),
    ),
    category: choice(CATEGORIES, () => t('Category is required.')),
    bio: text({ label: () => t('Bio'), max: FIELD_MAXIMUMS.paragraph, multiline: true }),
    website: refuse(text({ label: () => t('Link'), required: false, max: 300 }), (link) =>
      /^https?:\/\/\S+$/i.test(link) && isUrl(link)
        ? null
        : t('Link must be a web address that starts with https://.'),
    ),
    rights: boolean().required(rights).oneOf([true], rights),
  });
}
