import type { Page } from '@houselights/contracts/api';
import type { ItemKind } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { itemPath } from '@houselights/contracts/paths';
import type {
  EditableItem,
  ItemStanding,
  ItemSummary,
  NamedItem,
} from '@houselights/contracts/studio';
import { and, desc, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import { listCaptions } from '../../video/captions';
import {
  channelVideos,
  clothesStock,
  items,
  pageOfItems,
  searchable,
  selectItems,
  videos,
} from '../../catalogue/items';
import { countBuyers } from '../../money/checkout';
import { refuse, type Caller, type Paging } from '../../platform/http';
import { toImage } from '../../platform/images';
import { assets, findAsset, isPlayable, placeInLine, remarksOn } from '../../video/media';
import { containing, type Db } from '../../platform/platform';
import { pendingPublications } from '../../video/uploads';
import { findManaged } from './managed';
import { itemMarks } from './tables';
import { valuesOf } from './values';
import { isHeld } from '../../catalogue/entitlements';

const NOT_DELETED = sql`items.id not in (select item_id from item_marks where deleted)`;
const STILL_HELD = isHeld(sql`items.id`);
const STANDINGS = {
  draft: 'draft',
  published: 'published',
  withdrawn: 'unpublished',
} satisfies Record<string, ItemStanding>;

/** The public page of each item, by id. */
export async function pathsOf(db: Db, ids: string[]): Promise<Map<string, string>> {
  const found = await selectItems(
    db,
    { where: inArray(items.id, ids) },
    { page: 1, limit: ids.length },
  );
  return new Map(found.map((item) => [item._id, itemPath(item)]));
}

async function summaries(
  db: Db,
  where: SQL | undefined,
  paging: Paging,
): Promise<Page<ItemSummary>> {
  const { data, total } = await pageOfItems(
    db,
    { where, orderBy: [desc(items.createdAt)] },
    paging,
  );
  const states = await db
    .select({
      id: items.id,
      status: items.status,
      createdAt: items.createdAt,
      takenDown: itemMarks.takenDown,
      deleted: itemMarks.deleted,
      approval: sql<
        ItemSummary['approval'] | null
      >`(select approval from programs where item_id = items.id and state = 'upcoming')`,
      pendingId: pendingPublications.itemId,
      place: placeInLine,
      processing: {
        status: assets.status,
        progress: assets.progress,
        failure: assets.failure,
        failurePhrase: assets.failurePhrase,
        leftOut: assets.leftOut,
        leftOutPhrases: assets.leftOutPhrases,
      },
    })
    .from(items)
    .leftJoin(itemMarks, eq(itemMarks.itemId, items.id))
    .leftJoin(pendingPublications, eq(pendingPublications.itemId, items.id))
    .leftJoin(videos, eq(videos.itemId, items.id))
    .leftJoin(assets, eq(assets.id, videos.assetId))
    .where(
      inArray(
        items.id,
        data.map(({ _id }) => _id),
      ),
    );

  const summarised = data.flatMap((item) =>
    states
      .filter(({ id }) => id === item._id)
      .map(
        ({
          status,
          createdAt,
          takenDown,
          deleted,
          approval,
          pendingId,
          place,
          processing,
        }): ItemSummary => ({
          _id: item._id,
          kind: item.kind,
          title: item.title,
          artwork: item.artwork,
          standing: takenDown ? 'takenDown' : STANDINGS[status],
          href: itemPath(item),
          star: item.star?.title ?? null,
          processing: processing && {
            status: processing.status,
            progress: processing.progress,
            ...(place && { place }),
            ...remarksOn(processing),
          },
          publishing: pendingId !== null && processing?.status === 'waiting',
          ...(deleted && { deleted }),
          ...(approval && { approval }),
          createdAt: createdAt.toISOString(),
        }),
      ),
  );
  return { data: summarised, total };
}

/** One owner's items; or everyone's, with the deleted ones that buyers still have. */
export function listManaged(
  db: Db,
  ownerId: string | null,
  query: Paging & { kind: ItemKind; search: string },
): Promise<Page<ItemSummary>> {
  const shown = ownerId
    ? and(eq(items.ownerId, ownerId), NOT_DELETED)
    : or(NOT_DELETED, STILL_HELD);
  return summaries(
    db,
    and(
      eq(items.kind, query.kind),
      shown,
      or(
        containing(query.search, items.title),
        containing(searchable(query.search), items.searchTitle),
      ),
    ),
    query,
  );
}

const named = (db: Db, where: SQL | undefined): Promise<NamedItem[]> =>
  db
    .select({ _id: items.id, title: items.title })
    .from(items)
    .where(and(where, NOT_DELETED))
    .orderBy(items.searchTitle);

async function previewOf(
  db: Db,
  assetId: string | null | undefined,
): Promise<EditableItem['preview']> {
  const asset = assetId ? await findAsset(db, assetId) : undefined;
  if (!isPlayable(asset)) return null;
  // The newest, which may still be on its way.
  const [preview] = await db
    .select()
    .from(assets)
    .where(eq(assets.cutFromId, asset.id))
    .orderBy(desc(assets.createdAt))
    .limit(1);
  const { startS = 0, lengthS = 0 } = preview?.cut ?? {};
  return { fromS: startS, toS: startS + lengthS, durationS: asset.durationS };
}

export async function readEditable(db: Db, caller: Caller, id: string): Promise<EditableItem> {
  const item = await findManaged(db, caller, id, 'evenDeleted');
  const [summary] = (await summaries(db, eq(items.id, id), { page: 1, limit: 2 })).data;
  if (!summary) throw refuse.notFound(t('That item was not found.'));
  const inChannel = db
    .select({ id: channelVideos.videoId })
    .from(channelVideos)
    .where(eq(channelVideos.channelId, id));
  return {
    ...summary,
    values: valuesOf(item),
    backdrop: toImage(item.backdrop),
    panorama: toImage(item.panorama),
    gallery: item.gallery.map(({ image, caption }) => ({
      _id: image.id,
      image: toImage(image),
      caption,
    })),
    captions: await listCaptions(db, id),
    preview: await previewOf(db, item.video?.assetId),
    sizes: await db
      .select({ size: clothesStock.size, stock: clothesStock.stock })
      .from(clothesStock)
      .where(eq(clothesStock.itemId, id))
      .orderBy(clothesStock.position),
    videos: await named(db, inArray(items.id, inChannel)),
    buyers: await countBuyers(db, id),
    choices:
      caller.role === 'admin'
        ? {
            stars: await named(db, eq(items.kind, 'star')),
            venues: item.show ? await named(db, eq(items.kind, 'venue')) : [],
          }
        : null,
  };
}
