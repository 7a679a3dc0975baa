import type { Answer } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import { eq } from 'drizzle-orm';
import { findItem, items, type ItemRecord } from '../../catalogue/items';
import { manages } from '../../catalogue/entitlements';
import { refuse, type Caller } from '../../platform/http';
import type { Db, Platform, Tx } from '../../platform/platform';
import { itemMarks } from './tables';

export type Managed = ItemRecord & { takenDown: boolean; deleted: boolean };

/** Buyers still play what is deleted, so an admin must be able to look at it and take it down. */
type Reach = 'editable' | 'evenDeleted';

/** The item, if the caller may edit it; else a 404. */
export async function findManaged(
  db: Db,
  caller: Caller,
  id: string,
  reach: Reach = 'editable',
): Promise<Managed> {
  const item = await findItem(db, id);
  const [marks] = await db.select().from(itemMarks).where(eq(itemMarks.itemId, id));
  const deleted = marks?.deleted ?? false;
  const gone = deleted && !(reach === 'evenDeleted' && caller.role === 'admin');
  if (!item || gone || !manages(caller, item)) throw refuse.notFound(t('That item was not found.'));
  return { ...item, takenDown: marks?.takenDown ?? false, deleted };
}

export async function lockManaged(
  tx: Tx,
  caller: Caller,
  id: string,
  reach?: Reach,
): Promise<Managed> {
  await tx.select({ id: items.id }).from(items).where(eq(items.id, id)).for('no key update');
  return findManaged(tx, caller, id, reach);
}

/** Changes one of the caller's items under its lock, and has the public pages drawn again. */
export async function changeItem(
  { db, events }: Pick<Platform, 'db' | 'events'>,
  caller: Caller,
  id: string,
  work: (tx: Tx, item: Managed) => Promise<unknown>,
): Promise<Answer<'done'>> {
  await db.transaction(async (tx) => {
    await work(tx, await lockManaged(tx, caller, id));
    await events.emit(tx, 'publicContentChanged', undefined);
  });
  return {};
}

export async function mark(
  tx: Tx,
  itemId: string,
  marks: { takenDown: boolean } | { deleted: true },
): Promise<void> {
  await tx
    .insert(itemMarks)
    .values({ itemId, ...marks })
    .onConflictDoUpdate({ target: itemMarks.itemId, set: marks });
}

/** A refusal that a form shows under one field. */
export const wrong = (field: string, message: string): Error =>
  refuse.invalid(message, { [field]: message });
