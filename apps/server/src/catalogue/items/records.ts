import { t } from '@houselights/contracts/i18n';
import { RESERVED_NAMES, URL_ID_PATTERN } from '@houselights/contracts/reservedNames';
import { eq, inArray, sql } from 'drizzle-orm';
import { refuse } from '../../platform/http';
import { brokenConstraint, prepared, type Db, type Slots, type Tx } from '../../platform/platform';
import { rememberAddress } from './addresses';
import { searchColumnsOf, type Described, type SearchColumns } from './searchIndex';
import { channelVideos, clothesStock, items, shows, videos } from './tables';
import type { ItemRow, ShowRow, VideoRow } from './tables';

type ItemFields = Omit<typeof items.$inferInsert, 'searchTitle' | 'searchText'>;
type VideoFields = Omit<typeof videos.$inferInsert, 'itemId'>;
type ShowFields = Omit<typeof shows.$inferInsert, 'itemId'>;

interface Parts {
  /** A channel's videos, replacing those it had. */
  videoIds?: string[];
  /** Sizes of physical clothes, replacing those it had. */
  sizes?: { size: string; stock: number }[];
}

export type NewItem = ItemFields & Parts & { video?: VideoFields; show?: ShowFields };
export type ItemChanges = Partial<Omit<ItemFields, 'id' | 'kind'>> &
  Parts & { video?: VideoFields; show?: Partial<ShowFields> };

/** An item as stored, whatever its status. It is for other modules, never for the wire. */
export type ItemRecord = ItemRow & { video: VideoRow | null; show: ShowRow | null };

const readItem = prepared((db, { id }: Slots<{ id: string }>) =>
  db
    .select()
    .from(items)
    .leftJoin(videos, eq(videos.itemId, items.id))
    .leftJoin(shows, eq(shows.itemId, items.id))
    .where(eq(items.id, id)),
);

export async function findItem(db: Db, id: string): Promise<ItemRecord | undefined> {
  const [row] = await readItem(db, { id });
  return row && { ...row.items, video: row.videos, show: row.programs };
}

function checkUrlId(urlId: string | null | undefined): void {
  if (urlId == null) return;
  if (!URL_ID_PATTERN.test(urlId)) {
    const message = t('A page address takes 2 to 60 lower-case letters, digits and inner hyphens.');
    throw refuse.invalid(message, { urlId: message });
  }
  if (RESERVED_NAMES.includes(urlId)) {
    const message = t('The site itself uses the address {path}. Choose another.', {
      path: `/${urlId}`,
    });
    throw refuse.conflict(message, { urlId: message });
  }
}

function explainTakenUrlId(error: unknown): never {
  const message = t('Another star has that page address.');
  throw brokenConstraint(error) === 'items_url_id_key'
    ? refuse.conflict(message, { urlId: message })
    : error;
}

async function searchColumns(
  db: Db,
  item: Described & Pick<ItemFields, 'starId'>,
): Promise<SearchColumns> {
  const star = item.starId ? await findItem(db, item.starId) : undefined;
  return searchColumnsOf(item, star?.title);
}

async function replaceParts(tx: Tx, itemId: string, { videoIds, sizes }: Parts): Promise<void> {
  if (videoIds) await tx.delete(channelVideos).where(eq(channelVideos.channelId, itemId));
  if (videoIds?.length) {
    await tx
      .insert(channelVideos)
      .values([...new Set(videoIds)].map((videoId) => ({ channelId: itemId, videoId })));
  }
  if (sizes) await tx.delete(clothesStock).where(eq(clothesStock.itemId, itemId));
  if (sizes?.length) {
    await tx
      .insert(clothesStock)
      .values(sizes.map((size, position) => ({ ...size, itemId, position })));
  }
}

/** Stores an item, as a draft unless `status` says otherwise, and gives its id. The caller checks access. */
export async function createItem(
  tx: Tx,
  { video, show, videoIds, sizes, ...item }: NewItem,
): Promise<string> {
  checkUrlId(item.urlId);
  const itemId = item.id ?? crypto.randomUUID();
  await tx
    .insert(items)
    .values({ ...item, id: itemId, ...(await searchColumns(tx, item)) })
    .catch(explainTakenUrlId);
  if (item.kind === 'video') await tx.insert(videos).values({ ...video, itemId });
  if (item.kind === 'program') {
    if (!show) throw new Error('A show needs its start and timezone.');
    await tx.insert(shows).values({ ...show, itemId });
  }
  await replaceParts(tx, itemId, { videoIds, sizes });
  return itemId;
}

/** Changes the given fields. The caller checks access, and announces `publicContentChanged`. */
export async function updateItem(
  tx: Tx,
  id: string,
  { video, show, videoIds, sizes, ...changes }: ItemChanges,
): Promise<void> {
  checkUrlId(changes.urlId);
  if (changes.urlId) await rememberAddress(tx, id, changes.urlId);
  // Setting the id to itself makes the statement valid, and locks the row, when only parts change.
  const [item] = await tx
    .update(items)
    .set({ ...changes, id })
    .where(eq(items.id, id))
    .returning()
    .catch(explainTakenUrlId);
  if (!item) throw refuse.notFound(t('That item was not found.'));
  const theirs = changes.title ? await tx.select().from(items).where(eq(items.starId, id)) : [];
  for (const row of [item, ...theirs]) {
    await tx
      .update(items)
      .set(await searchColumns(tx, row))
      .where(eq(items.id, row.id));
  }
  if (video) await tx.update(videos).set(video).where(eq(videos.itemId, id));
  if (show) await tx.update(shows).set(show).where(eq(shows.itemId, id));
  await replaceParts(tx, id, { videoIds, sizes });
}

/** Removes an item that nobody has bought. The caller checks access. */
export async function deleteItem(tx: Tx, id: string): Promise<void> {
  await tx.delete(items).where(eq(items.id, id));
}

/** Adds to the views or followers of each item. */
export async function addPopularity(tx: Tx, changes: ReadonlyMap<string, number>): Promise<void> {
  if (changes.size === 0) return;
  const ids = [...changes.keys()];
  // Locked in one order, or two batches that share items could deadlock.
  await tx
    .select({ id: items.id })
    .from(items)
    .where(inArray(items.id, ids))
    .orderBy(items.id)
    .for('no key update');
  const change = sql`(${JSON.stringify(Object.fromEntries(changes))}::text::jsonb ->> ${items.id}::text)::int`;
  await tx
    .update(items)
    .set({ popularity: sql`greatest(0, ${items.popularity} + ${change})` })
    .where(inArray(items.id, ids));
}
