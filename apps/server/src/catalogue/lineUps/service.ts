import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import { users } from '../../accounts/users';
import {
  anyOf,
  prepared,
  type Db,
  type Platform,
  type Slots,
  type Tx,
} from '../../platform/platform';
import { items } from '../items';
import { artistTerms, lineUps, sharedCollections } from './tables';

declare module '../../platform/platform/events' {
  interface Events {
    /** Someone has lost a place on a line-up, or a role, and with it perhaps a stage. */
    standingLost: { userId: string };
  }
}

/** One star of a line-up. */
export interface Place {
  subjectId: string;
  starId: string;
  title: string;
  parts: number;
  byOperator: boolean;
  /** Null while the star has no account. */
  userId: string | null;
  /** Null for the site's usual one. */
  operatorPercent: number | null;
}

const readPlaces = prepared((db, { subjectIds }: Slots<{ subjectIds: string[] }>) =>
  db
    .select({
      subjectId: lineUps.subjectId,
      starId: lineUps.starId,
      title: items.title,
      parts: lineUps.parts,
      byOperator: lineUps.byOperator,
      userId: users.id,
      operatorPercent: artistTerms.operatorPercent,
    })
    .from(lineUps)
    .innerJoin(items, eq(items.id, lineUps.starId))
    .leftJoin(users, and(eq(users.linkedArtistId, lineUps.starId), isNull(users.erasedAt)))
    .leftJoin(artistTerms, eq(artistTerms.starId, lineUps.starId))
    .where(sql`${lineUps.subjectId} = ${anyOf(subjectIds)}`)
    .orderBy(lineUps.position),
);

/** The line-ups of those of the items and offers that have one. */
export async function lineUpsOf(db: Db, subjectIds: string[]): Promise<Map<string, Place[]>> {
  const places = await readPlaces(db, { subjectIds });
  const found = new Map<string, Place[]>();
  for (const place of places)
    found.set(place.subjectId, [...(found.get(place.subjectId) ?? []), place]);
  return found;
}

/** In billing order. Empty for an item or offer that has none. */
export async function lineUpOf(db: Db, subjectId: string): Promise<Place[]> {
  return (await lineUpsOf(db, [subjectId])).get(subjectId) ?? [];
}

/** A condition on `items`: the user's star is on its line-up. */
export const featuring = (userId: string | SQL): SQL =>
  sql`items.id in (select billed.subject_id from line_ups billed
    join users performer on performer.linked_artist_id = billed.star_id where performer.id = ${userId})`;

const findFeaturing = prepared(
  (db, { userId, itemId }: Slots<{ userId: string; itemId: string }>) =>
    db
      .select({ id: items.id })
      .from(items)
      .where(and(eq(items.id, itemId), featuring(userId))),
);

export async function onLineUp(db: Db, userId: string, itemId: string): Promise<boolean> {
  return (await findFeaturing(db, { userId, itemId })).length > 0;
}

export async function setLineUp(
  tx: Tx,
  subjectId: string,
  places: Pick<Place, 'starId' | 'parts'>[],
  byOperator: boolean,
): Promise<void> {
  await tx.delete(lineUps).where(eq(lineUps.subjectId, subjectId));
  if (places.length === 0) return;
  await tx.insert(lineUps).values(
    places.map(({ starId, parts }, position) => ({
      subjectId,
      starId,
      parts,
      position,
      byOperator,
    })),
  );
}

/** Sets it, and says who has left it. */
export async function changeLineUp(
  tx: Tx,
  { events }: Pick<Platform, 'events'>,
  subjectId: string,
  places: Pick<Place, 'starId' | 'parts'>[],
  byOperator: boolean,
): Promise<void> {
  const before = await lineUpOf(tx, subjectId);
  await setLineUp(tx, subjectId, places, byOperator);
  for (const { starId, userId } of before)
    if (userId && !places.some((place) => place.starId === starId))
      await events.emit(tx, 'standingLost', { userId });
}

export async function isShared(db: Db, itemId: string): Promise<boolean> {
  return (await db.$count(sharedCollections, eq(sharedCollections.itemId, itemId))) > 0;
}

/** Whether a channel's or a venue's price goes to the artists in it. */
export async function setShared(tx: Tx, itemId: string, shared: boolean): Promise<void> {
  if (shared) await tx.insert(sharedCollections).values({ itemId }).onConflictDoNothing();
  else await tx.delete(sharedCollections).where(eq(sharedCollections.itemId, itemId));
}

export async function operatorPercentOf(db: Db, starId: string): Promise<number | null> {
  const [terms] = await db.select().from(artistTerms).where(eq(artistTerms.starId, starId));
  return terms?.operatorPercent ?? null;
}

/** What the operator takes of a star's sales; null for the site's usual percentage. */
export async function setOperatorPercent(
  tx: Tx,
  starId: string,
  operatorPercent: number | null,
): Promise<void> {
  if (operatorPercent === null) await tx.delete(artistTerms).where(eq(artistTerms.starId, starId));
  else
    await tx
      .insert(artistTerms)
      .values({ starId, operatorPercent })
      .onConflictDoUpdate({ target: artistTerms.starId, set: { operatorPercent } });
}
