import { t } from '@houselights/contracts/i18n';
import { takesLineUp, type LineUp } from '@houselights/contracts/lineUps';
import { isStaff } from '@houselights/contracts/staff';
import { manages } from '../../catalogue/entitlements';
import type { ItemRecord } from '../../catalogue/items';
import { isCollection, isShared, lineUpOf, payeesOf, type Place } from '../../catalogue/lineUps';
import { findOffer, titleOfOffer } from '../../money/offers';
import { refuse, type Caller } from '../../platform/http';
import { spoken } from '../../platform/languages';
import type { Db } from '../../platform/platform';

/** An item or an offer, with its line-up as it stands. */
export interface Subject extends Pick<LineUp, 'title' | 'kind' | 'shared' | 'may'> {
  id: string;
  items: ItemRecord[];
  places: Place[];
}

/** An admin does, and finance unless a sale of it pays them. */
export async function actsForSite(
  db: Db,
  caller: Caller,
  id: string,
  items: ItemRecord[],
): Promise<boolean> {
  if (caller.role === 'admin') return true;
  if (!isStaff(caller, 'finance')) return false;
  for (const item of items)
    if ((await payeesOf(db, item, id)).some(({ payeeId }) => payeeId === caller.userId))
      return false;
  return true;
}

/** A 404 unless the caller manages all that it sells, or is on the staff for money or the catalogue. */
export async function findSubject(db: Db, caller: Caller, id: string): Promise<Subject> {
  const offer = await findOffer(db, id);
  const { items = [] } = offer ?? {};
  const seesAll = isStaff(caller, 'finance', 'editor');
  const open = items.every((item) => takesLineUp(item.kind) && (seesAll || manages(caller, item)));
  if (!offer || !open) throw refuse.notFound(t('That item was not found.'));
  const item = items.find((one) => one.id === id);
  const places = await lineUpOf(db, id);
  const shared = item && isCollection(item) ? await isShared(db, id) : null;
  const operator = await actsForSite(db, caller, id, items);
  const own = items.every(({ ownerId }) => ownerId === caller.userId);
  return {
    id,
    items,
    places,
    shared,
    title: item?.title ?? spoken(titleOfOffer(offer)),
    kind: item?.kind ?? 'offer',
    may: operator ? 'all' : own && !(await isFixed(db, places, items)) ? 'places' : 'nothing',
  };
}

/** An offer's line-up outranks its items', so what the operator has settled for those binds it too. */
async function isFixed(db: Db, places: Place[], items: ItemRecord[]): Promise<boolean> {
  for (const item of items) {
    if (isCollection(item) && (await isShared(db, item.id))) return true;
    if ((await lineUpOf(db, item.id)).some(({ byOperator }) => byOperator)) return true;
  }
  return places.some(({ byOperator }) => byOperator);
}
