import type { ItemKind } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { RESERVED_NAMES, URL_ID_PATTERN } from '@houselights/contracts/reservedNames';
import { priceCents } from '@houselights/contracts/schemas/typed';
import { isWritten, type ItemValues } from '@houselights/contracts/studio';
import { eq, or } from 'drizzle-orm';
import {
  createItem,
  findItem,
  searchable,
  updateItem,
  videos,
  type ItemChanges,
  type ItemRecord,
} from '../../catalogue/items';
import { changeLineUp, isCollection, lineUpOf, setShared } from '../../catalogue/lineUps';
import { findUser } from '../../accounts/users';
import { idField, refuse, type Caller } from '../../platform/http';
import { assets } from '../../video/media';
import type { Db, Platform, Tx } from '../../platform/platform';
import { holderOfAddress } from '../applications';
import { wrong } from './managed';

/** The title as an address, with a random ending if that cannot be had. */
async function freeAddress(tx: Tx, title: string): Promise<string> {
  const wanted = (
    searchable(title)
      .slice(0, 40)
      .match(/[a-z\d]+/g) ?? ['star']
  ).join('-');
  const free =
    URL_ID_PATTERN.test(wanted) &&
    !RESERVED_NAMES.includes(wanted) &&
    !(await holderOfAddress(tx, wanted));
  return free ? wanted : `${wanted}-${crypto.randomUUID().slice(0, 6)}`;
}

/** An admin may hand on an address that a star has left; one that a star has now is refused on saving. */
async function checkAddress(tx: Tx, caller: Caller, starId: string, urlId: string): Promise<void> {
  const holder = await holderOfAddress(tx, urlId);
  if (!holder || holder.id === starId || (holder.kind === 'star' && caller.role === 'admin'))
    return;
  const message =
    holder.kind === 'star'
      ? t('Another star has that page address.')
      : t('An artist who has applied holds that page address. Choose another.');
  throw refuse.conflict(message, { urlId: message });
}

/** A new channel or venue pays the artists in it. */
export async function createSiteDraft(tx: Tx, kind: ItemKind, title: string): Promise<string> {
  const urlId = kind === 'star' ? await freeAddress(tx, title) : null;
  const id = await createItem(tx, { kind, title, urlId });
  if (isCollection({ kind })) await setShared(tx, id, true);
  return id;
}

/** An artist's draft is a post of their own; an admin's belongs to the site. */
export async function createDraft(
  tx: Tx,
  caller: Caller,
  draft: { kind: ItemKind; title: string; own: boolean },
): Promise<string> {
  const { kind, title, own } = draft;
  if (!own) return createSiteDraft(tx, kind, title);
  if (!caller.linkedArtistId) throw refuse.conflict(t('This account has no star page to post on.'));
  return createItem(tx, { kind, title, ownerId: caller.userId, starId: caller.linkedArtistId });
}

async function linked(db: Db, kind: 'star' | 'venue', id: string): Promise<ItemRecord | null> {
  if (!id) return null;
  const found = idField().isValidSync(id) ? await findItem(db, id) : undefined;
  if (found?.kind !== kind)
    throw wrong(
      `${kind}Id`,
      kind === 'star' ? t('Choose a star from the list.') : t('Choose a venue from the list.'),
    );
  return found;
}

/** The house's own show pays the star that it is given. A line-up that says more than that stays. */
async function billStar(
  tx: Tx,
  platform: Pick<Platform, 'events'>,
  show: ItemRecord,
  starId: string | null,
): Promise<void> {
  const host = show.ownerId ? await findUser(tx, show.ownerId) : undefined;
  if (host && host.role !== 'admin') return;
  if ((await lineUpOf(tx, show.id)).some((place) => place.starId !== show.starId)) return;
  await changeLineUp(tx, platform, show.id, starId ? [{ starId, parts: 1 }] : [], true);
}

async function adminChanges(
  db: Tx,
  platform: Pick<Platform, 'events'>,
  item: ItemRecord,
  values: ItemValues,
): Promise<ItemChanges> {
  const changes: ItemChanges = {
    featuredRank: values.featuredRank ? Number(values.featuredRank) : null,
  };
  if (item.kind !== 'star' && values.starId !== (item.starId ?? '')) {
    const star = await linked(db, 'star', values.starId);
    if (!star && item.kind === 'post' && item.status === 'published')
      throw wrong('starId', t('A published post needs a star.'));
    changes.starId = star?.id ?? null;
    // A show stays its host's, who answers for it.
    if (item.show) await billStar(db, platform, item, changes.starId);
    else changes.ownerId = star?.ownerId ?? null;
  }
  if (item.show)
    changes.show = { venueId: (await linked(db, 'venue', values.venueId))?.id ?? null };
  return changes;
}

function terms({ access, priceIn, price, coins }: ItemValues): ItemChanges {
  return {
    access,
    priceCents: access === 'paid' && priceIn === 'price' ? priceCents(price) : null,
    priceCoins: access === 'paid' && priceIn === 'coins' ? Number(coins) : null,
  };
}

export async function saveItem(
  tx: Tx,
  { events }: Pick<Platform, 'events'>,
  caller: Caller,
  item: ItemRecord,
  values: ItemValues,
): Promise<void> {
  const { kind } = item;
  const toOwnStar = values.starId === caller.linkedArtistId && values.starId !== item.starId;
  if (caller.standsIn && toOwnStar)
    throw wrong('starId', t('Only an admin can put an item under your own star.'));
  if (kind === 'clothes' && values.physical && values.access !== 'paid')
    throw wrong('access', t('Clothes that are sent by post need a price.'));
  if (kind === 'star' && values.urlId !== item.urlId)
    await checkAddress(tx, caller, item.id, values.urlId);
  if (!isWritten(kind) && values.access !== item.access)
    await events.emit(tx, 'accessChanging', { itemId: item.id, to: values.access });
  await updateItem(tx, item.id, {
    title: values.title,
    description: values.description,
    category: values.category || null,
    listed: values.listed,
    ...(isWritten(kind) ? { body: values.body || null } : terms(values)),
    ...(kind === 'star' && { urlId: values.urlId }),
    ...(kind === 'venue' && { location: values.location }),
    ...(kind === 'clothes' && { physical: values.physical }),
    ...(caller.role === 'admin' && (await adminChanges(tx, { events }, item, values))),
  });

  const projection = values.is360 ? '360' : 'flat';
  if (!item.video || item.video.projection === projection) return;
  const { assetId } = item.video;
  if (assetId)
    await tx
      .update(assets)
      .set({ projection })
      .where(or(eq(assets.id, assetId), eq(assets.cutFromId, assetId)));
  await tx
    .update(videos)
    .set({ projection })
    .where(assetId ? eq(videos.assetId, assetId) : eq(videos.itemId, item.id));
}
