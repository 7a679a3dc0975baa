import { answers } from '@houselights/contracts/answers';
import { giftMailSchema } from '@houselights/contracts/schemas/tickets';
import type { Site } from '@houselights/contracts/site';
import type { Gift } from '@houselights/contracts/tickets';
import { and, eq, isNotNull, isNull, or } from 'drizzle-orm';
import { object, string } from 'yup';
import type { Mailer } from '../../accounts/mail';
import { emailKey, findUser, getUser } from '../../accounts/users';
import { idParams, pageQuery, route, type Route, type ServerModule } from '../../platform/http';
import type { Limit, Limits } from '../../platform/limits';
import type { Platform, Tx } from '../../platform/platform';
import { claim, confirmClaim, readClaim } from './claims';
import { keepGift, linkGift, lockGift, mailGift, pageOfGifts, takeBack, toGifts } from './gifts';
import { tickets, type TicketRow } from './tables';

const HOUR_S = 60 * 60;
const BY_ONE_GIVER: Limit = { what: 'gift mails', max: 100, windowS: 24 * HOUR_S };
const TO_ONE_ADDRESS: Limit = { what: 'emails to this address', max: 10, windowS: HOUR_S };

const tokenParams = object({
  token: string()
    .max(200)
    .matches(/^[\w-]+$/)
    .required(),
});

type Change = (tx: Tx, ticket: TicketRow) => Promise<TicketRow>;

export function ticketsModule(
  { db, events, now }: Platform,
  { site, mailer, limits }: { site: Site; mailer: Mailer; limits: Limits },
): ServerModule {
  const desk = { mailer, now };

  // Links that are out go on working: they are their recipients' by now.
  events.on('accountErasing', async (tx, { userId }) => {
    const key = (await findUser(tx, userId))?.emailKey;
    await tx
      .update(tickets)
      .set({ email: null, emailKey: null, name: null, note: null })
      .where(
        or(
          eq(tickets.giverId, userId),
          eq(tickets.holderId, userId),
          key ? eq(tickets.emailKey, key) : undefined,
        ),
      );
  });
  events.on('guestEmailCorrected', async (tx, { userId }) => {
    const claimed = and(
      eq(tickets.holderId, userId),
      isNotNull(tickets.token),
      isNull(tickets.withdrawnAt),
    );
    for (const ticket of await tx.select().from(tickets).where(claimed))
      await confirmClaim(tx, desk, ticket);
  });

  async function change(userId: string, id: string, work: Change): Promise<{ data: Gift }> {
    const ticket = await db.transaction(async (tx) => work(tx, await lockGift(tx, userId, id)));
    return { data: (await toGifts(db, site.url, [ticket]))[0] as Gift };
  }

  const press = (name: string, summary: string, work: Change): Route =>
    route({
      method: 'POST',
      url: `/api/gifts/:id/${name}`,
      access: 'user',
      summary,
      answer: answers.gift,
      note: 'Safe to repeat. 409 once somebody else has claimed it, or it is refunded.',
      params: idParams,
      handler: ({ caller, params }) => change(caller.userId, params.id, work),
    });

  return {
    name: 'tickets',
    routes: [
      route({
        method: 'GET',
        url: '/api/gifts',
        access: 'user',
        summary: 'The tickets and plans that the caller can give, or has given',
        answer: answers.giftPage,
        query: pageQuery,
        handler: ({ caller, query }) => pageOfGifts(db, site.url, caller.userId, query),
      }),
      route({
        method: 'POST',
        url: '/api/gifts/:id/send',
        access: 'user',
        summary: 'Mail a gift’s link',
        answer: answers.gift,
        note: 'The same address within ten minutes sends no second mail. 409 if it is out with somebody else.',
        params: idParams,
        body: giftMailSchema(),
        async handler({ caller: { userId }, params, body }) {
          await limits.spend(BY_ONE_GIVER, userId);
          await limits.spend(TO_ONE_ADDRESS, `gift:${userId}:${emailKey(body.email)}`);
          const { language } = await getUser(db, userId);
          return change(userId, params.id, (tx, ticket) =>
            mailGift(tx, desk, ticket, body, language),
          );
        },
      }),
      press('link', 'Make a link that claims a gift', (tx, ticket) => linkGift(tx, ticket, now())),
      press('take-back', 'Take back a gift that is unclaimed, which ends its link', takeBack),
      press('keep', 'Use a gift oneself', (tx, ticket) => keepGift(tx, ticket, now())),
      route({
        method: 'GET',
        url: '/api/claims/:token',
        access: 'optional',
        summary: 'What a gift’s or an invitation’s link holds',
        answer: answers.claim,
        note: 'It claims nothing. 404 for a link that was taken back.',
        params: tokenParams,
        handler: async ({ caller, params }) => ({
          data: await readClaim(db, params.token, caller?.userId ?? null),
        }),
      }),
      route({
        method: 'POST',
        url: '/api/claims/:token',
        access: 'user',
        summary: 'Claim a gift or an invitation',
        answer: answers.claim,
        note: 'Safe to repeat. 409 if somebody else was first, or if it would give the caller nothing new.',
        params: tokenParams,
        handler: async ({ caller, params }) => ({
          data: await db.transaction((tx) => claim(tx, desk, params.token, caller.userId)),
        }),
      }),
    ],
    async exportUserData(userId) {
      const rows = await db
        .select()
        .from(tickets)
        .where(or(eq(tickets.giverId, userId), eq(tickets.holderId, userId)))
        .orderBy(tickets.createdAt, tickets.position);
      return {
        tickets: rows.map(
          ({ title, source, email, name, note, claimedAt, withdrawnAt, ...row }) => ({
            ...{ title, source, email, name, note, claimedAt, withdrawnAt },
            bought: row.giverId === userId,
            held: row.holderId === userId,
          }),
        ),
      };
    },
  };
}
