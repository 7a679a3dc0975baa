import { invite, issueTickets, tickets } from '../../money/tickets';
import { orders } from '../../money/checkout';
import { eq } from 'drizzle-orm';
import { createGoods, createShow } from '../shop';
import { ANYONE, rows, SIGNED_IN, type AccessTable, type Cast } from './rule';

/** A ticket of the user's that is still to be sent. */
async function spareTicket({ site, user }: Cast): Promise<string> {
  const { db, now } = site.platform;
  const { itemId } = await createGoods(site);
  const [orderId, title] = [crypto.randomUUID(), 'A gift'];
  await db.transaction(async (tx) => {
    const free = { kind: 'item', method: 'tokens', amount: 0n, createdAt: now() } as const;
    await tx.insert(orders).values({ ...free, id: orderId, userId: user.id, key: orderId, title });
    await issueTickets(tx, {
      orderId,
      buyerId: user.id,
      title,
      itemIds: [itemId],
      gift: true,
      now: now(),
    });
  });
  const [ticket] = await db.select().from(tickets).where(eq(tickets.orderId, orderId));
  return String(ticket?.id);
}

const GUEST = { name: 'Ada Quill', email: 'ada@example.test' };

/** One of the user's shows, with one guest. */
async function invitation({ site, user }: Cast): Promise<Record<string, string>> {
  const { db, now } = site.platform;
  const { itemId: id } = await createShow(site, null, user.id);
  const desk = { now, mailer: { send: async () => undefined } };
  await db.transaction((tx) => invite(tx, desk, { id, title: id }, [GUEST], null));
  const [line] = await db.select().from(tickets).where(eq(tickets.title, id));
  return { id, guestId: String(line?.id), token: String(line?.token) };
}

const HOSTS = ['user', 'admin'] as const;
const GUESTS = '/api/studio/shows/{id}/guests';

export const ticketsAccess: AccessTable = {
  ...rows(SIGNED_IN, 'GET /api/gifts  POST /api/gifts/plan/quote  POST /api/gifts/plan'),
  ...rows(
    ['user'],
    'POST /api/gifts/{id}/send  POST /api/gifts/{id}/link  POST /api/gifts/{id}/take-back  POST /api/gifts/{id}/keep',
    async (cast) => ({
      path: { id: await spareTicket(cast) },
      body: { email: GUEST.email, from: 'Bo' },
    }),
  ),
  ...rows(ANYONE, 'GET /api/claims/{token}', async (cast) => ({ path: await invitation(cast) })),
  ...rows(SIGNED_IN, 'POST /api/claims/{token}', async (cast) => ({
    path: await invitation(cast),
  })),
  ...rows(
    HOSTS,
    `GET ${GUESTS}  POST ${GUESTS}/read  DELETE ${GUESTS}/{guestId}`,
    async (cast) => ({
      path: await invitation(cast),
    }),
  ),
  ...rows(HOSTS, `POST ${GUESTS}`, async (cast) => ({
    path: await invitation(cast),
    body: { guests: [GUEST] },
  })),
};
