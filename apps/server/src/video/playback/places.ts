import type { AccessWindow } from '@houselights/contracts/accessWindow';
import { beginWindow, waysInUse } from '../../catalogue/entitlements';
import type { ItemRecord } from '../../catalogue/items';
import type { Caller } from '../../platform/http';
import type { Db } from '../../platform/platform';
import { renewLease, takeLease, type Lease, type Terms } from './leases';

/** Takes the caller's lease, or renews that of one who `isInside`, and begins a rental's hours. */
export async function holdPlace(
  db: Db,
  caller: Caller,
  { id, show }: ItemRecord,
  asked: Omit<Terms, 'ticketId'>,
  isInside: boolean,
): Promise<{ lease: Lease; accessWindow: AccessWindow | null | undefined }> {
  const way = (await waysInUse(db, caller, [id], asked.now)).get(id);
  const { ticketId = null, accessWindow } = way ?? {};
  // A show's own ticket counts no hours until the show is over.
  const counts = way && (way.itemId !== id || !show || show.state === 'replay');
  const begins = counts && accessWindow && !accessWindow.endsAt;
  const terms = { ...asked, ticketId };
  const renewed = isInside && !begins && (await renewLease(db, caller, terms));
  if (renewed) return { lease: renewed, accessWindow };
  return db.transaction(async (tx) => ({
    lease: await takeLease(tx, caller, terms),
    accessWindow: begins ? await beginWindow(tx, way, terms.now) : accessWindow,
  }));
}
