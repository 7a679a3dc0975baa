/** Who earns from an item, and how much against each other. */
import { allot } from '@houselights/contracts/shares';
import { and, eq, inArray, isNull, ne, sql } from 'drizzle-orm';
import { users } from '../../accounts/users';
import { anyOf, prepared, type Db, type Slots } from '../../platform/platform';
import { channelVideos, items, shows, type ItemRecord } from '../items';
import { isShared, lineUpsOf, type Place } from './service';
import { artistTerms } from './tables';

export interface Payee {
  /** Null for the operator. */
  payeeId: string | null;
  /** A whole number. */
  weight: number;
  /** Where the operator has agreed another percentage with this artist than the usual one. */
  operatorSharePercent?: number | undefined;
}

type Owned = Pick<ItemRecord, 'id' | 'ownerId'>;
type Priced = Pick<ItemRecord, 'priceCents' | 'priceCoins'>;

/** Fine enough that no share of any price is out by more than a billionth. */
const WHOLE = 10n ** 12n;

/** By their own prices; alike where those are not all in one unit. */
export function worthsOf(things: Priced[]): bigint[] {
  const unit = things.every(({ priceCents }) => priceCents !== null) ? 'priceCents' : 'priceCoins';
  const comparable = things.every((thing) => thing[unit] !== null);
  return things.map((thing) => BigInt(comparable ? (thing[unit] ?? 1) : 1));
}

/** Several lists as one, in which each list weighs as much as its worth and each payee stands once. */
export function blend(lists: Payee[][], worths: bigint[]): Payee[] {
  const wholes = allot(WHOLE, worths);
  const blended = new Map<string | null, Payee>();
  for (const [at, list] of lists.entries()) {
    const weights = allot(
      wholes[at] ?? 0n,
      list.map(({ weight }) => BigInt(weight)),
    );
    for (const [index, payee] of list.entries()) {
      const weight = (blended.get(payee.payeeId)?.weight ?? 0) + Number(weights[index]);
      blended.set(payee.payeeId, { ...payee, weight });
    }
  }
  return [...blended.values()];
}

const readOwners = prepared((db, { ids }: Slots<{ ids: string[] }>) =>
  db
    .select({ id: users.id, percent: artistTerms.operatorPercent })
    .from(users)
    .leftJoin(artistTerms, eq(artistTerms.starId, users.linkedArtistId))
    .where(and(sql`${users.id} = ${anyOf(ids)}`, isNull(users.erasedAt))),
);

async function ownersOf(db: Db, owned: Owned[]): Promise<Map<string | null, Payee>> {
  const ids = [...new Set(owned.flatMap(({ ownerId }) => ownerId ?? []))];
  if (ids.length === 0) return new Map();
  const rows = await readOwners(db, { ids });
  return new Map(
    rows.map(({ id, percent }) => [
      id,
      { payeeId: id, weight: 1, operatorSharePercent: percent ?? undefined },
    ]),
  );
}

/** The owner stands in for a star with no account, and for a line-up that is not there. */
function payeesFrom(places: Place[] = [], owner: Payee = { payeeId: null, weight: 1 }): Payee[] {
  if (places.length === 0) return [owner];
  return places.map(({ userId, parts: weight, operatorPercent }) =>
    userId
      ? { payeeId: userId, weight, operatorSharePercent: operatorPercent ?? undefined }
      : { ...owner, weight },
  );
}

/** For each item its line-up, or else its owner. No list is empty. */
export async function payeesOfEach(db: Db, owned: Owned[]): Promise<Payee[][]> {
  const lineUps = await lineUpsOf(
    db,
    owned.map(({ id }) => id),
  );
  const owners = await ownersOf(db, owned);
  return owned.map(({ id, ownerId }) => payeesFrom(lineUps.get(id), owners.get(ownerId)));
}

export const isCollection = ({ kind }: Pick<ItemRecord, 'kind'>): boolean =>
  kind === 'channel' || kind === 'venue';

/** What a buyer gets: a channel's videos, or a venue's shows that need a ticket. */
export function contentsOf(
  db: Db,
  { id, kind }: Pick<ItemRecord, 'id' | 'kind'>,
): Promise<(Owned & Priced & Pick<ItemRecord, 'starId'>)[]> {
  const inIt =
    kind === 'channel'
      ? db
          .select({ id: channelVideos.videoId })
          .from(channelVideos)
          .where(eq(channelVideos.channelId, id))
      : db
          .select({ id: shows.itemId })
          .from(shows)
          .where(and(eq(shows.venueId, id), inArray(shows.state, ['upcoming', 'live', 'replay'])));
  const { ownerId, starId, priceCents, priceCoins } = items;
  return db
    .select({ id: items.id, ownerId, starId, priceCents, priceCoins })
    .from(items)
    .where(
      and(
        inArray(items.id, inIt),
        eq(items.status, 'published'),
        kind === 'venue' ? ne(items.access, 'free') : undefined,
      ),
    )
    .orderBy(items.id);
}

/**
 * Who earns from a sale of the item: the offer's line-up, else the item's, else the artists in a
 * shared channel or venue, else its owner.
 */
export async function payeesOf(
  db: Db,
  item: Owned & Pick<ItemRecord, 'kind'>,
  offerId = item.id,
): Promise<Payee[]> {
  const lineUps = await lineUpsOf(db, [offerId, item.id]);
  const places = lineUps.get(offerId) ?? lineUps.get(item.id);
  if (!places && isCollection(item) && (await isShared(db, item.id))) {
    const contents = await contentsOf(db, item);
    if (contents.length > 0) return blend(await payeesOfEach(db, contents), worthsOf(contents));
  }
  return payeesFrom(places, (await ownersOf(db, [item])).get(item.ownerId));
}
