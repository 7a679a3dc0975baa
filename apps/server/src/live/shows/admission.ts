/** Who may host, and whose shows wait for an admin. */
import { t } from '@houselights/contracts/i18n';
import { mails } from '@houselights/contracts/mails';
import { letsHost } from '@houselights/contracts/plans';
import type { Site } from '@houselights/contracts/site';
import { eq } from 'drizzle-orm';
import type { Mailer } from '../../accounts/mail';
import { findUser, lockUser, users, type UserRow } from '../../accounts/users';
import { updateItem } from '../../catalogue/items';
import { planStatus } from '../../catalogue/subscriptions';
import { refuse, type Caller } from '../../platform/http';
import type { Tx } from '../../platform/platform';
import type { Venue } from './lifecycle';
import { lockShow, updateHosting } from './shows';

/** A venue with the operator's rules, and a way to reach the admins and the hosts. */
export interface House extends Venue {
  site: Site;
  mailer: Mailer;
}

export async function admitHost(tx: Tx, { site, now }: House, caller: Caller): Promise<UserRow> {
  const user = await lockUser(tx, caller.userId);
  const who = site.hosting?.who ?? 'members';
  if (user.role === 'admin' || (who === 'artists' && user.linkedArtistId)) return user;
  if (who === 'admins') throw refuse.forbidden(t('Only this site’s own staff can host shows.'));
  if (who === 'artists') throw refuse.forbidden(t('Only approved artists can host shows here.'));
  const { period } = await planStatus(tx, user.id, now());
  if (period && letsHost(site, period)) return user;
  throw refuse.because(
    'planNeeded',
    period ? t('Your plan does not include hosting.') : t('You need subscription to start stream'),
  );
}

export const needsApproval = ({ hosting }: Site, { role }: UserRow): boolean =>
  hosting?.approval === true && role !== 'admin';

/** Puts a show in the admins' queue. As a draft it opens only for its host, and is not sold. */
export async function askApproval(tx: Tx, { mailer }: House, showId: string): Promise<void> {
  await updateItem(tx, showId, { status: 'draft', show: { approval: 'waiting' } });
  await updateHosting(tx, showId, { approvalNote: '' });
  const { title, ownerId } = await lockShow(tx, showId);
  const host = (ownerId && (await findUser(tx, ownerId))?.userName) ?? '';
  for (const admin of await tx.select().from(users).where(eq(users.role, 'admin')))
    await mailer.send(tx, admin, () => mails.showAwaitsApproval({ title, host }));
}
