import type { Home, Shelf } from '@houselights/contracts/catalogue';
import { and, asc, isNotNull, isNull, notInArray, or } from 'drizzle-orm';
import { isListed, items, programs, selectItems, type ItemQuery } from '../catalogue';
import type { Db } from '../platform';
import { listQuery } from './lists';

const HERO_SIZE = 5;
const SHELF_SIZE = 10;

const SHELVES: (Omit<Shelf, 'items'> & { query: ItemQuery })[] = [
  {
    id: 'popular',
    title: 'Trending now',
    href: '/discover?sort=popular',
    query: listQuery('video', { sort: 'popular' }),
  },
  { id: 'programs', title: 'On stage', href: '/live', query: listQuery('program') },
  { id: 'stars', title: 'Stars', href: '/stars', query: listQuery('star', { sort: 'popular' }) },
  { id: 'newest', title: 'Just added', href: '/discover', query: listQuery('video') },
  { id: 'channels', title: 'Channels', href: '/channel', query: listQuery('channel') },
  { id: 'venues', title: 'Venues', href: '/venues', query: listQuery('venue') },
  { id: 'clothes', title: 'Clothes', href: '/clothes', query: listQuery('clothes') },
  { id: 'blogs', title: 'From the blog', href: '/blog', query: listQuery('blog') },
];

/** What the operator features; failing that, the newest videos. */
export async function featuredItems(db: Db): Promise<Home['hero']> {
  const paging = { page: 1, limit: HERO_SIZE };
  const stillOn = or(isNull(programs.state), notInArray(programs.state, ['ended', 'cancelled']));
  const where = and(isListed, isNotNull(items.featuredRank), stillOn);
  const featured = await selectItems(db, { where, orderBy: [asc(items.featuredRank)] }, paging);
  return featured.length > 0 ? featured : selectItems(db, listQuery('video'), paging);
}

export async function homePage(db: Db): Promise<Home> {
  const shelves = await Promise.all(
    SHELVES.map(async ({ query, ...shelf }) => ({
      ...shelf,
      items: await selectItems(db, query, { page: 1, limit: SHELF_SIZE }),
    })),
  );
  return {
    hero: await featuredItems(db),
    shelves: shelves.filter((shelf) => shelf.items.length > 0),
  };
}
