import type { Page } from '@houselights/contracts/api';
import type { Billing, LineUp } from '@houselights/contracts/lineUps';
import { and, desc, eq, inArray, isNull, ne, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { users } from '../../accounts/users';
import { channelVideos, items, shows, type ItemRecord } from '../../catalogue/items';
import {
  blend,
  contentsOf,
  isCollection,
  lineUps,
  lineUpsOf,
  payeesOf,
  worthsOf,
  type Payee,
} from '../../catalogue/lineUps';
import { offers } from '../../money/offers';
import type { Paging } from '../../platform/http';
import { offsetOf, type Db } from '../../platform/platform';
import { pathsOf } from '../studio';
import type { Subject } from './subjects';

async function earnersOf(db: Db, payees: Payee[]): Promise<LineUp['earners']> {
  const ids = payees.flatMap(({ payeeId }) => payeeId ?? []);
  const names = await db
    .select({ id: users.id, name: sql<string>`coalesce(${items.title}, ${users.userName})` })
    .from(users)
    .leftJoin(items, eq(items.id, users.linkedArtistId))
    .where(inArray(users.id, ids));
  const whole = payees.reduce((sum, { weight }) => sum + weight, 0);
  return payees
    .map(({ payeeId, weight }) => ({
      name: names.find(({ id }) => id === payeeId)?.name ?? null,
      fraction: weight / whole,
    }))
    .sort((a, b) => b.fraction - a.fraction);
}

/** The stars of what is sold, and of all that it opens, who get nothing of the price. */
async function unpaidIn(db: Db, subject: Subject, payees: Payee[]): Promise<LineUp['unpaid']> {
  const opened: Pick<ItemRecord, 'id' | 'starId'>[] = [...subject.items];
  for (const item of subject.items.filter(isCollection))
    if (item.access === 'paid') opened.push(...(await contentsOf(db, item)));
  const billed = await lineUpsOf(db, [subject.id, ...opened.map(({ id }) => id)]);
  const ids = [...opened, ...[...billed.values()].flat()].flatMap(({ starId }) => starId ?? []);
  const stars = await db
    .select({ title: items.title, userId: users.id })
    .from(items)
    .leftJoin(users, and(eq(users.linkedArtistId, items.id), isNull(users.erasedAt)))
    .where(inArray(items.id, [...new Set(ids)]))
    .orderBy(items.searchTitle);
  return stars
    .filter(({ userId }) => !userId || !payees.some(({ payeeId }) => payeeId === userId))
    .map(({ title, userId }) => ({ title, why: userId ? 'leftOut' : 'noAccount' }));
}

/** The channels and venues of others that open the item for a price, and do not share that by their contents. */
async function unsharedIn(db: Db, item: ItemRecord): Promise<string[]> {
  const channels = db
    .select({ id: channelVideos.channelId })
    .from(channelVideos)
    .where(eq(channelVideos.videoId, item.id));
  const venueId = item.access === 'free' ? null : item.show?.venueId;
  const holders = await db
    .select({ title: items.title })
    .from(items)
    .where(
      and(
        venueId ? eq(items.id, venueId) : inArray(items.id, channels),
        eq(items.access, 'paid'),
        eq(items.status, 'published'),
        sql`items.owner_id is distinct from ${item.ownerId}::uuid`,
        sql`items.id not in (select item_id from shared_collections)`,
        sql`not exists (select from line_ups where subject_id = items.id and star_id = ${item.starId}::uuid)`,
      ),
    )
    .orderBy(items.searchTitle);
  return holders.map(({ title }) => title);
}

export async function describeLineUp(db: Db, subject: Subject): Promise<LineUp> {
  const { id, title, kind, shared, may, places } = subject;
  const lists: Payee[][] = [];
  for (const item of subject.items) lists.push(await payeesOf(db, item, id));
  const payees = blend(lists, worthsOf(subject.items));
  const item = subject.items.find((one) => one.id === id);
  return {
    _id: id,
    title,
    kind,
    shared,
    may,
    places: places.map(({ starId, title, parts }) => ({ starId, title, parts })),
    earners: await earnersOf(db, payees),
    unpaid: await unpaidIn(db, subject, payees),
    unsharedIn: item ? await unsharedIn(db, item) : [],
  };
}

/** What a star is on the line-up of, newest first. */
export async function billingsOf(db: Db, starId: string, paging: Paging): Promise<Page<Billing>> {
  const others = alias(lineUps, 'others');
  const theirs = db
    .select({
      _id: lineUps.subjectId,
      itemId: items.id,
      title: items.title,
      offerName: sql<
        string | null
      >`case when ${items.id} <> ${lineUps.subjectId} then ${offers.name} end`.as('offer_name'),
      state: shows.state,
      createdAt: items.createdAt,
      fraction: sql<number>`${lineUps.parts}::float8 / (${db
        .select({ parts: sql`sum(${others.parts})` })
        .from(others)
        .where(eq(others.subjectId, lineUps.subjectId))})`.as('fraction'),
    })
    .from(lineUps)
    .leftJoin(offers, eq(offers.id, lineUps.subjectId))
    .innerJoin(items, sql`${items.id} = coalesce(${offers.itemIds}[1], ${lineUps.subjectId})`)
    .leftJoin(shows, eq(shows.itemId, lineUps.subjectId))
    .where(
      and(
        eq(lineUps.starId, starId),
        ne(items.status, 'draft'),
        sql`${offers.removed} is not true`,
      ),
    )
    .as('theirs');
  const rows = await db
    .select()
    .from(theirs)
    .orderBy(desc(theirs.createdAt), theirs._id)
    .limit(paging.limit)
    .offset(offsetOf(paging));
  const paths = await pathsOf(
    db,
    rows.map(({ itemId }) => itemId),
  );
  return {
    data: rows.map(({ itemId, createdAt: _at, ...row }) => ({
      ...row,
      href: paths.get(itemId) ?? '/',
    })),
    total: await db.$count(theirs),
  };
}
