import { answers } from '@houselights/contracts/answers';
import type { Page } from '@houselights/contracts/api';
import type { Artist, Invitation } from '@houselights/contracts/lineUps';
import { acceptanceSchema, artistInvitationSchema } from '@houselights/contracts/schemas/lineUps';
import { and, eq, isNull, sql } from 'drizzle-orm';
import { number, object } from 'yup';
import { findUser, getUser, requireNoInterest, users } from '../../accounts/users';
import { describeAct } from '../../catalogue/audit';
import { items } from '../../catalogue/items';
import { artistTerms, operatorPercentOf, setOperatorPercent } from '../../catalogue/lineUps';
import type { Checkout } from '../../money/checkout';
import { poolPercent } from '../../money/pool';
import {
  editFields,
  idParams,
  mergeEdit,
  route,
  searchQuery,
  takeTurns,
  type ServerModule,
} from '../../platform/http';
import { offsetOf, type Platform } from '../../platform/platform';
import { accept, expiryOf, invitationFor, invite, inviteAgain, revoke } from './invitations';
import type { Inviter } from './invitations';
import { getStar, starsNamed } from './stars';
import { artistInvitations } from './tables';

export function artistsModule(
  platform: Platform,
  { mailer, site, checkout }: Pick<Inviter, 'mailer' | 'site'> & { checkout: Checkout },
): ServerModule {
  const { db, events, key, now } = platform;
  const inviter: Inviter = { events, key, now, mailer, site };
  const usualPercent = checkout.till.operatorSharePercent;
  const percentOf = async (starId: string | null): Promise<number> =>
    (starId ? await operatorPercentOf(db, starId) : null) ?? usualPercent;

  events.on('accountErasing', async (tx, { userId }) => {
    const address = (await findUser(tx, userId))?.emailKey;
    if (address) await tx.delete(artistInvitations).where(eq(artistInvitations.emailKey, address));
  });

  const ofStar = { access: 'admin', params: idParams, answer: answers.done } as const;
  return {
    name: 'artists',
    exportUserData: async (userId) => ({
      artistInvitation: (await invitationFor(db, await getUser(db, userId))) ?? null,
    }),
    routes: [
      route({
        method: 'GET',
        url: '/api/admin/artists',
        access: 'admin',
        staff: ['finance'],
        summary: 'Every star with its account, invitation and percentage; the invited first',
        answer: answers.artistPage,
        query: searchQuery,
        async handler({ query }): Promise<Page<Artist>> {
          const rows = await db
            .select({
              _id: items.id,
              title: items.title,
              email: users.email,
              invited: artistInvitations,
              operatorPercent: artistTerms.operatorPercent,
            })
            .from(items)
            .leftJoin(users, and(eq(users.linkedArtistId, items.id), isNull(users.erasedAt)))
            .leftJoin(artistInvitations, eq(artistInvitations.starId, items.id))
            .leftJoin(artistTerms, eq(artistTerms.starId, items.id))
            .where(starsNamed(query.search))
            .orderBy(sql`${artistInvitations.sentAt} desc nulls last`, items.searchTitle, items.id)
            .limit(query.limit)
            .offset(offsetOf(query));
          const data = rows.map(({ invited, ...star }) => ({
            ...star,
            usualPercent,
            invitation: invited && {
              email: invited.email,
              sentAt: invited.sentAt.toISOString(),
              expired: expiryOf(invited) <= now(),
            },
          }));
          return { data, total: await db.$count(items, starsNamed(query.search)) };
        },
      }),
      route({
        ...ofStar,
        method: 'PUT',
        url: '/api/admin/artists/:id/percent',
        staff: ['finance'],
        summary: 'Set the site’s percentage of an artist’s sales',
        note: 'Null goes back to the usual one. Orders that have been made keep theirs.',
        body: object({
          percent: number().integer().min(0).max(100).nullable().defined(),
          ...editFields,
        }),
        async handler({ caller, params, body: { startedFrom, ...sent }, request }) {
          await db.transaction(async (tx) => {
            await takeTurns(tx, `percent ${params.id}`);
            const { id, title } = await getStar(tx, params.id);
            requireNoInterest(caller, id === caller.linkedArtistId);
            const before = await operatorPercentOf(tx, id);
            const shown = (percent: number | null): string => `${percent ?? usualPercent}%`;
            // As text, since `mergeEdit` trusts a starting value only if it has the stored one's type.
            const typed = (percent: unknown): { percent: string } => ({
              percent: typeof percent === 'number' ? String(percent) : '',
            });
            const merged = mergeEdit(
              typed(before),
              typed(sent.percent),
              startedFrom && typed(startedFrom.percent),
              { words: { percent: shown(before) } },
            );
            const percent = merged.percent ? Number(merged.percent) : null;
            await setOperatorPercent(tx, id, percent);
            describeAct(request, { subject: `${title}: ${shown(before)} → ${shown(percent)}` });
          });
          return {};
        },
      }),
      route({
        method: 'POST',
        url: '/api/admin/artists/invitations',
        access: 'admin',
        summary: 'Invite an artist',
        answer: answers.starInvited,
        status: 201,
        note: 'For a star that has no account, or without `starId` for a new one called `title`. The answer has the star’s id.',
        body: artistInvitationSchema(),
        async handler({ body, request }) {
          const { id, title } = await db.transaction((tx) => invite(tx, inviter, body));
          describeAct(request, { subject: title });
          return { data: { _id: id } };
        },
      }),
      route({
        ...ofStar,
        method: 'POST',
        url: '/api/admin/artists/:id/invitation',
        summary: 'Send an artist’s invitation again',
        handler: ({ params }) =>
          db.transaction((tx) => inviteAgain(tx, inviter, params.id)).then(() => ({})),
      }),
      route({
        ...ofStar,
        method: 'DELETE',
        url: '/api/admin/artists/:id/invitation',
        summary: 'Revoke an artist’s invitation',
        handler: ({ params }) => db.transaction((tx) => revoke(tx, params.id)).then(() => ({})),
      }),
      route({
        method: 'GET',
        url: '/api/studio/invitation',
        access: 'user',
        summary: 'The invitation to be an artist that waits for your address',
        answer: answers.artistInvitation,
        async handler({ caller }): Promise<{ data: Invitation }> {
          if (caller.linkedArtistId) return { data: { state: 'artist', terms: null } };
          const found = await invitationFor(db, await getUser(db, caller.userId));
          if (!found || expiryOf(found) <= now())
            return { data: { state: found ? 'expired' : 'none', terms: null } };
          const { id, title } = await getStar(db, found.starId);
          const terms = { title, operatorPercent: await percentOf(id), plan: found.plan };
          return { data: { state: 'open', terms } };
        },
      }),
      route({
        method: 'POST',
        url: '/api/studio/invitation',
        access: 'user',
        summary: 'Accept an invitation to be an artist',
        answer: answers.done,
        body: acceptanceSchema(),
        handler: ({ caller }) =>
          db.transaction((tx) => accept(tx, inviter, caller.userId)).then(() => ({})),
      }),
      route({
        method: 'GET',
        url: '/api/studio/terms',
        access: 'user',
        summary: 'What the site takes of your sales, and shares of plan income',
        answer: answers.artistTerms,
        handler: async ({ caller }) => ({
          data: {
            operatorPercent: await percentOf(caller.linkedArtistId),
            poolPercent: await poolPercent(db),
          },
        }),
      }),
    ],
  };
}
