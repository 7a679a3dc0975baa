import { phrase, say } from '@houselights/contracts/i18n';
import type { ShelfRow } from './tables';

/** The shelves that a site begins with, by id. Each is stored with this English. */
const FIRST_TITLES = new Map([
  ['popular', phrase('Trending now')],
  ['programs', phrase('On stage')],
  ['stars', phrase('Stars')],
  ['newest', phrase('Just added')],
  ['channels', phrase('Channels')],
  ['venues', phrase('Venues')],
  ['clothes', phrase('Clothes')],
  ['blogs', phrase('From the blog')],
]);

/** A title that came with the site is in the reader's language; one that the operator wrote is as written. */
export function shelfTitle({ id, title }: Pick<ShelfRow, 'id' | 'title'>): string {
  const first = FIRST_TITLES.get(id);
  return first?.message === title ? say(first) : title;
}
