/** How a show follows what happens to its item and its host elsewhere on the site. */
import type { Access } from '@houselights/contracts/catalogue';
import { t } from '@houselights/contracts/i18n';
import { and, eq, inArray } from 'drizzle-orm';
import { findItem, items, shows, updateItem } from '../../catalogue/items';
import { refuse } from '../../platform/http';
import type { Db, Tx } from '../../platform/platform';
import { moveShow, tell, tellAndRefund, type Venue } from './lifecycle';
import { announce, isOpen, lockShow, lockTickets, updateHosting, type Show } from './shows';

const openShowsOf = (db: Db, userId: string): Promise<{ id: string; title: string }[]> =>
  db
    .select({ id: items.id, title: items.title })
    .from(items)
    .innerJoin(shows, eq(shows.itemId, items.id))
    .where(and(eq(items.ownerId, userId), inArray(shows.state, ['upcoming', 'live'])))
    .orderBy(items.id);

/** Call it before the new access is stored. A replay that has been paid out is priced as a video is. */
export async function changeAccess(tx: Tx, venue: Venue, locked: Show, to: Access): Promise<void> {
  const show = await lockTickets(tx, locked);
  if (to === show.access || !(isOpen(show) || show.held)) return;
  if (to === 'free') {
    if (show.access !== 'paid') return;
    await tellAndRefund(tx, venue, show, 'madeFree');
    await updateItem(tx, show.id, { show: { ticketsLeft: null, held: false } });
    return updateHosting(tx, show.id, { ticketLimit: null });
  }
  // Those who have a ticket keep it when the show opens to subscribers.
  if (show.access === 'paid') return;
  if (show.state === 'live') {
    const message = t(
      'People are watching, and this would cut them off. Change it once the show has ended.',
    );
    throw refuse.conflict(message, { payPerView: message, access: message });
  }
  await tell(tx, venue, show, 'madePaid');
}

export function followSite(venue: Venue): void {
  const { events } = venue;
  const ifShow = async (tx: Tx, id: string, work: (show: Show) => Promise<void>): Promise<void> =>
    (await findItem(tx, id))?.show ? work(await lockShow(tx, id)) : undefined;

  events.on('accessChanging', (tx, { itemId, to }) =>
    ifShow(tx, itemId, (show) => changeAccess(tx, venue, show, to)),
  );
  events.on('itemTakenDown', (tx, { itemId }) =>
    ifShow(tx, itemId, (show) => moveShow(tx, venue, show, 'takeDown')),
  );

  events.on('suspensionChanged', async (tx, { userId, suspended }) => {
    for (const { id } of await openShowsOf(tx, userId)) {
      const show = await lockShow(tx, id);
      if (suspended) await moveShow(tx, venue, show, 'suspendHost');
      if (show.state !== 'upcoming') continue;
      await tell(tx, venue, show, suspended ? 'hostSuspended' : 'hostRestored');
      await announce(tx, venue, id);
    }
  });

  events.on('accountErasing', async (tx, { userId }) => {
    const [open] = await openShowsOf(tx, userId);
    if (open)
      throw refuse.conflict(
        t('End or cancel “{title}” before you delete your account.', { title: open.title }),
      );
  });
}
