import type { DecisionValues } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import { RESERVED_NAMES } from '@houselights/contracts/reservedNames';
import type { ArtistValues } from '@houselights/contracts/schemas/hosting';
import type { ApplicationStanding } from '@houselights/contracts/studio';
import type { Site } from '@houselights/contracts/site';
import { and, eq } from 'drizzle-orm';
import { createItem, starAt } from '../../catalogue/items';
import { refuse, takeTurns, type Caller } from '../../platform/http';
import type { Mailer } from '../../accounts/mail';
import { type Db, type Platform, type Tx } from '../../platform/platform';
import { grantPlan } from '../../catalogue/subscriptions';
import { lockUser, updateUser } from '../../accounts/users';
import { artistApplications, type ApplicationRow } from './tables';

/** The id of the star or the waiting application that holds a page address. Nobody else claims it until `tx` ends. */
export async function holderOfAddress(
  tx: Tx,
  urlId: string,
): Promise<{ kind: 'star' | 'application'; id: string } | null> {
  await takeTurns(tx, `address ${urlId}`);
  const [waiting] = await tx
    .select({ id: artistApplications.id })
    .from(artistApplications)
    .where(and(eq(artistApplications.urlId, urlId), eq(artistApplications.status, 'pending')));
  if (waiting) return { kind: 'application', ...waiting };
  const id = await starAt(tx, urlId);
  return id ? { kind: 'star', id } : null;
}

export async function standingOf(
  db: Db,
  { userId, linkedArtistId }: Pick<Caller, 'userId' | 'linkedArtistId'>,
): Promise<ApplicationStanding> {
  if (linkedArtistId) return 'artist';
  const made = await db
    .select()
    .from(artistApplications)
    .where(eq(artistApplications.userId, userId));
  if (made.some(({ status }) => status === 'pending')) return 'pending';
  return made.length > 0 ? 'declined' : 'open';
}

export async function apply(
  tx: Tx,
  userId: string,
  { rights: _confirmed, ...values }: ArtistValues,
  now: Date,
): Promise<void> {
  const standing = await standingOf(tx, {
    userId,
    linkedArtistId: (await lockUser(tx, userId)).linkedArtistId,
  });
  if (standing === 'artist') throw refuse.conflict(t('You are an artist already.'));
  if (standing === 'pending')
    throw refuse.conflict(t('Your application is already waiting for review.'));
  if (RESERVED_NAMES.includes(values.urlId) || (await holderOfAddress(tx, values.urlId))) {
    const taken = t('That page address is taken. Choose another.');
    throw refuse.conflict(taken, { urlId: taken });
  }
  await tx.insert(artistApplications).values({ ...values, userId, createdAt: now });
}

export async function decide(
  tx: Tx,
  { events, now, mailer, site }: Pick<Platform, 'events' | 'now'> & { mailer: Mailer; site: Site },
  { id, status, plan, note }: DecisionValues & { id: string; status: 'approved' | 'declined' },
): Promise<ApplicationRow> {
  const [application] = await tx
    .update(artistApplications)
    .set({ status })
    .where(and(eq(artistApplications.id, id), eq(artistApplications.status, 'pending')))
    .returning();
  if (!application) throw refuse.conflict(t('That application is no longer waiting.'));
  const { userId, title, urlId, category, bio } = application;
  const applicant = await lockUser(tx, userId);

  if (status === 'declined') {
    await mailer.send(tx, applicant, () => mails.applicationDeclined({ title, note }));
    return application;
  }

  const starId = await createItem(tx, {
    kind: 'star',
    title,
    urlId,
    category,
    body: bio,
    ownerId: userId,
    status: 'published',
    publishedAt: now(),
  });
  await updateUser(tx, userId, { linkedArtistId: starId });
  if (plan) await grantPlan(tx, userId, plan, now());
  await events.emit(tx, 'publicContentChanged', undefined);
  await mailer.send(tx, applicant, () =>
    mails.applicationApproved({ title, urlId, plan, note }, site),
  );
  return application;
}
