import type { Home, Shelf } from '@houselights/contracts/catalogue';
import { and, asc, isNotNull, isNull, notInArray, or } from 'drizzle-orm';
import { hasItsStar, isListed, items, shows, selectItems } from '../../catalogue/items';
import type { Db } from '../../platform/platform';
import { listQuery } from './lists';
import { pickedItems } from './picked';
import { shelfTitle } from './shelfTitle';
import { homeShelves, type ShelfRow } from './tables';

const HERO_SIZE = 5;
const SHELF_SIZE = 10;

const LISTS: Record<ShelfRow['kind'], string> = {
  video: '/discover',
  program: '/live',
  star: '/stars',
  channel: '/channel',
  venue: '/venues',
  clothes: '/clothes',
  blog: '/blog',
};

export function listShelves(db: Db): Promise<ShelfRow[]> {
  return db.select().from(homeShelves).orderBy(homeShelves.position, homeShelves.id);
}

async function fill(db: Db, shelf: ShelfRow): Promise<Shelf> {
  const { id, kind, sort, category } = shelf;
  const title = shelfTitle(shelf);
  if (shelf.picked) return { id, title, href: null, items: await pickedItems(db, shelf.itemIds) };
  const filter = { ...(category && { category }), ...(sort && { sort }) };
  // Of the list pages, only that of videos filters.
  const query = kind === 'video' && (category || sort) ? `?${new URLSearchParams(filter)}` : '';
  const shown = await selectItems(db, listQuery(kind, filter), { page: 1, limit: SHELF_SIZE });
  return { id, title, href: LISTS[kind] + query, items: shown };
}

/** What the operator features; failing that, the newest videos. */
export async function featuredItems(db: Db): Promise<Home['hero']> {
  const paging = { page: 1, limit: HERO_SIZE };
  const stillOn = or(isNull(shows.state), notInArray(shows.state, ['ended', 'cancelled']));
  const where = and(isListed, hasItsStar, isNotNull(items.featuredRank), stillOn);
  const featured = await selectItems(db, { where, orderBy: [asc(items.featuredRank)] }, paging);
  return featured.length > 0 ? featured : selectItems(db, listQuery('video'), paging);
}

export async function homePage(db: Db): Promise<Home> {
  const published = (await listShelves(db)).filter((shelf) => shelf.published);
  const shelves = await Promise.all(published.map((shelf) => fill(db, shelf)));
  return {
    hero: await featuredItems(db),
    shelves: shelves.filter((shelf) => shelf.items.length > 0),
  };
}
