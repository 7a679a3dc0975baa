import type { ViewerState } from '@houselights/contracts/catalogue';
import { inArray, sql, type SQL } from 'drizzle-orm';
import { items } from '../../catalogue/items';
import { featuring } from '../../catalogue/lineUps';
import {
  moderatedBy,
  ownedBy,
  visibleTo,
  watchableBy,
  windowOf,
} from '../../catalogue/entitlements';
import type { Caller } from '../../platform/http';
import { rowsOf, type Db } from '../../platform/platform';

type Optional = 'role' | 'accessWindow';

/** In one query. An item that the caller cannot see is left out. */
export async function viewerStates(
  db: Db,
  caller: Caller,
  ids: string[],
  now: Date,
): Promise<Record<string, ViewerState>> {
  const theirs = (table: string): SQL =>
    sql`from ${sql.identifier(table)} where user_id = ${caller.userId} and item_id = items.id`;
  const rows = await rowsOf<
    Omit<ViewerState, Optional> & { id: string } & { [K in Optional]: ViewerState[K] | null }
  >(
    db,
    sql`select items.id, exists (select ${theirs('favorites')}) as favorite,
          ${watchableBy(caller, now)} as entitled, ${ownedBy(caller.userId, now)} as owned,
          ${windowOf(caller, now)} as "accessWindow",
          exists (select ${theirs('reminders')}) as reminded,
          case when items.owner_id = ${caller.userId} then 'owner'
            when ${moderatedBy(caller.userId)} then 'moderator' end as role,
          ${featuring(caller.userId)} as performs,
          (select position_s ${theirs('watch_history')}) as "positionS"
        from items where ${inArray(items.id, ids)} and ${visibleTo(caller)}`,
  );
  return Object.fromEntries(
    rows.map(({ id, role, performs, accessWindow, ...state }) => [
      id,
      {
        ...state,
        ...(role && { role }),
        ...(performs && { performs }),
        ...(accessWindow && { accessWindow }),
      },
    ]),
  );
}
