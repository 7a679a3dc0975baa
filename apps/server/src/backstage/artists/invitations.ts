import { t } from '@houselights/contracts/i18n';
import { INVITATION_DAYS, INVITATION_PATH } from '@houselights/contracts/lineUps';
import { mails } from '@houselights/contracts/mails';
import type { ArtistInvitationValues } from '@houselights/contracts/schemas/lineUps';
import type { Site } from '@houselights/contracts/site';
import { and, eq, isNull, ne, or, sql } from 'drizzle-orm';
import type { Mailer } from '../../accounts/mail';
import { issueLoginLink } from '../../accounts/mailedLinks';
import {
  emailKey,
  findUserByLogin,
  lockUser,
  offerName,
  updateUser,
  users,
  type UserRow,
} from '../../accounts/users';
import { items } from '../../catalogue/items';
import { grantPlan } from '../../catalogue/subscriptions';
import { refuse, takeTurns } from '../../platform/http';
import type { Db, Platform, Tx } from '../../platform/platform';
import { artistApplications } from '../applications';
import { createSiteDraft } from '../studio';
import { getStar } from './stars';
import { artistInvitations, type InvitationRow } from './tables';

export type Inviter = Pick<Platform, 'events' | 'key' | 'now'> & { mailer: Mailer; site: Site };

const DAY_MS = 86_400_000;
/** A star and an address must each be free, so invitations are handled one at a time. */
const TURN = 'artist invitations';

export const expiryOf = ({ sentAt }: InvitationRow): Date =>
  new Date(sentAt.getTime() + INVITATION_DAYS * DAY_MS);

const gone = (): Error => refuse.conflict(t('That invitation has been accepted or revoked.'));

/** Its link is a login, which makes the account if there is none, and leads to the invitation. */
async function send(tx: Tx, inviter: Inviter, invitation: InvitationRow): Promise<void> {
  const { email, note, starId } = invitation;
  const { title } = await getStar(tx, starId);
  const login = { email, expiresAt: expiryOf(invitation), to: INVITATION_PATH };
  const path = await issueLoginLink(tx, inviter, login);
  const reader = (await findUserByLogin(tx, email)) ?? { email, language: null };
  await inviter.mailer.send(tx, reader, () =>
    mails.artistInvited({ title, note, path }, inviter.site),
  );
}

export async function invite(
  tx: Tx,
  inviter: Inviter,
  { email, plan, note, ...star }: ArtistInvitationValues,
): Promise<{ id: string; title: string }> {
  await takeTurns(tx, TURN);
  const taken = (message: string): Error => refuse.conflict(message, { email: message });
  if ((await findUserByLogin(tx, email))?.linkedArtistId)
    throw taken(t('That address belongs to an artist already.'));
  if (await tx.$count(artistInvitations, eq(artistInvitations.emailKey, emailKey(email))))
    throw taken(t('That address has been invited already. Send it again from the list.'));
  const { id, title } = await getStar(
    tx,
    star.starId || (await createSiteDraft(tx, 'star', star.title)),
  );
  if (await tx.$count(users, eq(users.linkedArtistId, id)))
    throw refuse.conflict(t('{title} has an account already.', { title }));
  if (await tx.$count(artistInvitations, eq(artistInvitations.starId, id)))
    throw refuse.conflict(t('{title} has been invited already. Revoke that first.', { title }));
  const invitation = {
    starId: id,
    email,
    emailKey: emailKey(email),
    plan: plan || null,
    note,
    sentAt: inviter.now(),
  };
  await tx.insert(artistInvitations).values(invitation);
  await send(tx, inviter, invitation);
  return { id, title };
}

export async function inviteAgain(tx: Tx, inviter: Inviter, starId: string): Promise<void> {
  const [invitation] = await tx
    .update(artistInvitations)
    .set({ sentAt: inviter.now() })
    .where(eq(artistInvitations.starId, starId))
    .returning();
  if (!invitation) throw gone();
  await send(tx, inviter, invitation);
}

export async function revoke(tx: Tx, starId: string): Promise<void> {
  const its = eq(artistInvitations.starId, starId);
  if ((await tx.delete(artistInvitations).where(its).returning()).length === 0) throw gone();
}

/** Only for an address that the user has proved. */
export async function invitationFor(db: Db, user: UserRow): Promise<InvitationRow | undefined> {
  if (!user.emailKey || !user.confirmedAt) return undefined;
  const theirs = and(
    eq(artistInvitations.emailKey, user.emailKey),
    sql`star_id not in (select item_id from item_marks where deleted)`,
  );
  return (await db.select().from(artistInvitations).where(theirs))[0];
}

/** The star's page becomes theirs, and so does what the site has published in its name, but for shows. */
export async function accept(
  tx: Tx,
  { events, now, site }: Inviter,
  userId: string,
): Promise<void> {
  const user = await lockUser(tx, userId);
  if (user.linkedArtistId) throw refuse.conflict(t('You are an artist already.'));
  const invitation = await invitationFor(tx, user);
  if (!invitation || expiryOf(invitation) <= now())
    throw refuse.conflict(t('This invitation has run out or was revoked. Ask for a new one.'));
  const { starId, plan } = invitation;
  await takeTurns(tx, TURN);
  const its = and(
    eq(artistInvitations.starId, starId),
    eq(artistInvitations.email, invitation.email),
  );
  if ((await tx.delete(artistInvitations).where(its).returning()).length === 0) throw gone();

  const inItsName = and(eq(items.starId, starId), isNull(items.ownerId), ne(items.kind, 'program'));
  await tx
    .update(items)
    .set({ ownerId: userId })
    .where(or(eq(items.id, starId), inItsName));
  await tx
    .update(items)
    .set({ status: 'published', publishedAt: now() })
    .where(
      and(
        eq(items.id, starId),
        eq(items.status, 'draft'),
        sql`items.id not in (select item_id from item_marks where taken_down)`,
      ),
    );
  await updateUser(tx, userId, { linkedArtistId: starId });
  await offerName(tx, user, (await getStar(tx, starId)).title, site.fieldMinimums);
  await tx
    .delete(artistApplications)
    .where(and(eq(artistApplications.userId, userId), eq(artistApplications.status, 'pending')));
  if (plan) await grantPlan(tx, userId, plan, now());
  await events.emit(tx, 'publicContentChanged', undefined);
}
