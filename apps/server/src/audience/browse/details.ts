import type { Detailed, Item, ItemKind } from '@houselights/contracts/catalogue';
import { and, eq } from 'drizzle-orm';
import { items, selectDetailed } from '../../catalogue/items';
import { findVisibleItem } from '../../catalogue/entitlements';
import { idField, refuse, type Caller } from '../../platform/http';
import type { Db } from '../../platform/platform';

/** A star is found by its page address as well as by its id. */
export async function itemDetails(
  db: Db,
  caller: Caller | null,
  kind: ItemKind,
  key: string,
): Promise<Detailed<Item>> {
  const urlId = key.toLowerCase();
  const where = idField().isValidSync(key)
    ? eq(items.id, (await findVisibleItem(db, caller, key, [kind])).id)
    : and(eq(items.kind, kind), eq(items.urlId, urlId), eq(items.status, 'published'));
  const item = await selectDetailed(db, where);
  if (!item) throw refuse.notFound(`That ${kind}`);
  return item.kind === 'post' && !caller ? { ...item, body: null, gallery: [] } : item;
}
