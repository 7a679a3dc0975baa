/** Short lists to choose from, by title. */
import type { NamedOffer } from '@houselights/contracts/offers';
import { isStaff } from '@houselights/contracts/staff';
import { and, desc, eq, ne, sql } from 'drizzle-orm';
import { items, shows } from '../../catalogue/items';
import type { Caller } from '../../platform/http';
import { spoken } from '../../platform/languages';
import { containing, type Db } from '../../platform/platform';
import { findOffer, titleOfOffer } from './records';
import { offers } from './tables';

const MOST_FOUND = 30;

/** What the caller could put in a pass: their items that have a price, newest first. */
export function findPriced(db: Db, caller: Caller, search: string): Promise<NamedOffer[]> {
  return db
    .select({ _id: items.id, title: items.title })
    .from(items)
    .leftJoin(shows, eq(shows.itemId, items.id))
    .where(
      and(
        eq(items.access, 'paid'),
        ne(items.status, 'withdrawn'),
        sql`coalesce(${shows.state}, '') not in ('cancelled', 'ended')`,
        isStaff(caller, 'finance') ? undefined : eq(items.ownerId, caller.userId),
        containing(search, items.title),
      ),
    )
    .orderBy(desc(items.createdAt), items.id)
    .limit(MOST_FOUND);
}

/** Those that still exist. */
export async function nameOffers(db: Db, ids: string[]): Promise<NamedOffer[]> {
  const named: NamedOffer[] = [];
  for (const id of ids) {
    const offer = await findOffer(db, id);
    if (offer) named.push({ _id: id, title: spoken(titleOfOffer(offer)) });
  }
  return named;
}

/** Tiers and passes, and then items at their own price. */
export async function findOffers(db: Db, admin: Caller, search: string): Promise<NamedOffer[]> {
  const made = await db
    .select({ id: offers.id })
    .from(offers)
    .innerJoin(items, sql`${items.id} = ${offers.itemIds}[1]`)
    .where(
      and(
        eq(offers.removed, false),
        ne(offers.id, items.id),
        containing(search, offers.name, items.title),
      ),
    )
    .orderBy(desc(offers.position))
    .limit(MOST_FOUND);
  const ids = made.map(({ id }) => id);
  return [...(await nameOffers(db, ids)), ...(await findPriced(db, admin, search))];
}
