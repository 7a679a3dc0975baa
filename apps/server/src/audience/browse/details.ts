import type { Detailed, Item, ItemKind } from '@houselights/contracts/catalogue';
import type { PageLink } from '@houselights/contracts/site';
import { and, eq } from 'drizzle-orm';
import { findItem, items, selectDetailed, starAt, itemNotFound } from '../../catalogue/items';
import { findVisibleItem } from '../../catalogue/entitlements';
import { idField, type Caller } from '../../platform/http';
import type { Db } from '../../platform/platform';

/** A star is found by its page address, or one that it has had, as well as by its id. */
export async function itemDetails(
  db: Db,
  caller: Caller | null,
  kind: ItemKind,
  key: string,
  now: Date,
): Promise<Detailed<Item>> {
  const urlId = key.toLowerCase();
  const byId = idField().isValidSync(key);
  const id = byId ? (await findVisibleItem(db, caller, key, [kind])).id : await starAt(db, urlId);
  const open = byId ? undefined : and(eq(items.kind, kind), eq(items.status, 'published'));
  const holder = caller ? { userId: caller.userId, now } : undefined;
  const item = id && (await selectDetailed(db, and(eq(items.id, id), open), holder));
  if (!item) throw itemNotFound(kind);
  return item.kind === 'post' && !caller ? { ...item, body: null, gallery: [] } : item;
}

/** The published star whose page was at an address that the site has since taken for itself. */
export async function starMovedFrom(db: Db, urlId: string): Promise<PageLink | null> {
  const id = await starAt(db, urlId);
  const star = id ? await findItem(db, id) : undefined;
  return star?.status === 'published' ? { title: star.title, href: `/${star.urlId}` } : null;
}
