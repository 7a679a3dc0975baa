import { answers } from '@houselights/contracts/answers';
import type { Charge } from '@houselights/contracts/checkout';
import { phrase, t } from '@houselights/contracts/i18n';
import { forGuest, mails } from '@houselights/contracts/mails';
import { wholeTokens } from '@houselights/contracts/money';
import { playPath } from '@houselights/contracts/paths';
import { grantSchema } from '@houselights/contracts/schemas/support';
import { and, desc, eq, ne, sql } from 'drizzle-orm';
import { object } from 'yup';
import { issueLoginLink } from '../../accounts/mailedLinks';
import { isGuest, lockUser, type UserRow } from '../../accounts/users';
import { describeAct, type Act } from '../../catalogue/audit';
import { grantEntitlement, hasForGood, removeAccess } from '../../catalogue/entitlements';
import { findItem, items, shows, type ItemRecord } from '../../catalogue/items';
import { idField, idParams, refuse, route, searchQuery, type Route } from '../../platform/http';
import { containing, type Tx } from '../../platform/platform';
import { FOR_SUPPORT, PERSON, type Desk } from './desk';
import { requireMayHelp } from './person';

const MOST_FOUND = 20;
const GUEST_LINK_MS = 7 * 24 * 60 * 60 * 1000;

/** What has a lock on it, and still opens for those who have it. */
const grantable = and(
  ne(items.access, 'free'),
  ne(items.status, 'draft'),
  sql`not items.physical and ${shows.state} is distinct from 'cancelled'`,
);

/** The items' own prices together: in money if any has such a price, else in tokens. */
function priceOf(list: ItemRecord[]): Charge | undefined {
  const cents = list.reduce((sum, { priceCents }) => sum + (priceCents ?? 0), 0);
  const coins = list.reduce((sum, { priceCoins }) => sum + (priceCoins ?? 0), 0);
  if (cents > 0) return { method: 'card', cents };
  return coins > 0 ? { method: 'tokens', tokenUnits: String(wholeTokens(coins)) } : undefined;
}

const actOn = (personId: string, list: ItemRecord[], way: 'from' | 'to'): Act => ({
  subject: '',
  personId,
  changes: list.map(({ title }) => ({ what: phrase('Access'), [way]: title })),
  amount: priceOf(list),
});

export function accessRoutes(desk: Desk): Route[] {
  const { db, mailer, now } = desk;

  async function tellOfGift(
    tx: Tx,
    user: UserRow,
    { id, kind, title, show }: ItemRecord,
  ): Promise<void> {
    const path =
      kind === 'program' || kind === 'video' ? playPath({ kind, _id: id }) : '/my-purchases';
    const fromMs = Math.max(now().getTime(), show?.startsAt.getTime() ?? 0);
    const login = {
      email: user.email,
      guestId: user.id,
      to: path,
      expiresAt: new Date(fromMs + GUEST_LINK_MS),
    };
    const loginPath = isGuest(user) ? await issueLoginLink(tx, desk, login) : null;
    await mailer.send(tx, user, () => forGuest(loginPath, mails.accessGiven({ title, path })));
  }

  async function give(tx: Tx, user: UserRow, itemId: string): Promise<ItemRecord | null> {
    const item = idField().isValidSync(itemId) ? await findItem(tx, itemId) : undefined;
    if (!item) throw refuse.notFound(t('That item was not found.'));
    if (item.status === 'draft' || item.physical || item.show?.state === 'cancelled')
      throw refuse.conflict(
        t('“{title}” cannot be given: nobody can watch it.', { title: item.title }),
      );
    if (await hasForGood(tx, user.id, item)) return null;
    await grantEntitlement(tx, user.id, itemId, now());
    await tellOfGift(tx, user, item);
    return item;
  }

  return [
    route({
      ...FOR_SUPPORT,
      method: 'GET',
      url: '/api/admin/grantable',
      summary: 'Find items that someone can be given',
      answer: answers.grantable,
      query: searchQuery.pick(['search']),
      handler: async ({ query }) => ({
        data: await db
          .select({ _id: items.id, title: items.title })
          .from(items)
          .leftJoin(shows, eq(shows.itemId, items.id))
          .where(and(grantable, containing(query.search, items.title)))
          .orderBy(desc(items.createdAt), items.id)
          .limit(MOST_FOUND),
      }),
    }),
    route({
      ...FOR_SUPPORT,
      method: 'POST',
      url: `${PERSON}/access`,
      summary: 'Give access',
      answer: answers.done,
      note: 'For good. It takes no seat and pays nobody. What they have for good already is passed over.',
      params: idParams,
      body: grantSchema(),
      async handler({ caller, params: { id }, body, request }) {
        const given = await db.transaction(async (tx) => {
          const user = requireMayHelp(caller, await lockUser(tx, id));
          // Signing up again replaces such an account.
          if (!user.confirmedAt && !isGuest(user))
            throw refuse.conflict(t('They must confirm their address first. Send them the link.'));
          const list = [];
          for (const itemId of body.itemIds) list.push(await give(tx, user, itemId));
          return list.filter((item) => item !== null);
        });
        describeAct(request, actOn(id, given, 'to'));
        return {};
      },
    }),
    route({
      ...FOR_SUPPORT,
      method: 'DELETE',
      url: `${PERSON}/access/:accessId`,
      summary: 'Remove access',
      answer: answers.done,
      note: 'It refunds nothing and frees no seat.',
      params: object({ id: idField(), accessId: idField() }),
      async handler({ caller, params: { id, accessId }, request }) {
        const taken = await db.transaction(async (tx) => {
          const user = requireMayHelp(caller, await lockUser(tx, id));
          const itemId = await removeAccess(tx, id, accessId);
          const item = itemId && (await findItem(tx, itemId));
          if (!item) return [];
          if (!(await hasForGood(tx, id, item)))
            await mailer.send(tx, user, () => mails.accessRemoved({ title: item.title }));
          return [item];
        });
        describeAct(request, actOn(id, taken, 'from'));
        return {};
      },
    }),
  ];
}
