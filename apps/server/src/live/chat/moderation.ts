import type { ChatHappening, Moderation, RoomRole } from '@houselights/contracts/chat';
import { t } from '@houselights/contracts/i18n';
import { and, eq } from 'drizzle-orm';
import { refuse } from '../../platform/http';
import type { Platform, Tx } from '../../platform/platform';
import { findUser, findUserByLogin, type UserRow } from '../../accounts/users';
import { addEntry, isWritten, removeWriting } from './entries';
import { setMembership, standingOf, type Visit } from './members';
import { checkNotSilenced } from './messages';
import { chatEntries, rooms } from './tables';

const RANK: Record<RoomRole, number> = { viewer: 0, moderator: 1, host: 2 };

async function targetOf(
  tx: Tx,
  roomId: string,
  order: Exclude<Moderation, { action: 'slowMode' }>,
): Promise<UserRow | undefined> {
  // By name only: by address, this would tell a host who has an account.
  if (order.action === 'promote')
    return order.userName.includes('@') ? undefined : findUserByLogin(tx, order.userName);
  if (order.action !== 'delete') return findUser(tx, order.userId);
  const [entry] = await tx
    .select()
    .from(chatEntries)
    .where(
      and(eq(chatEntries.roomId, roomId), eq(chatEntries.sequence, order.sequence), isWritten),
    );
  return entry && findUser(tx, entry.userId);
}

/** Throws unless the visitor may use the room's tools now. */
export function checkAuthority(visit: Visit, now: Date): void {
  if (visit.standing.role === 'viewer')
    throw refuse.forbidden(t('Only the room’s host and moderators can do this.'));
  checkNotSilenced(visit, now);
}

/** A moderator acts on viewers, and the host on moderators too. */
export async function moderate(
  tx: Tx,
  platform: Platform,
  visit: Visit,
  order: Moderation,
): Promise<void> {
  const { userId, show, standing } = visit;
  const roomId = show.id;
  checkAuthority(visit, platform.now());
  if (order.action === 'slowMode') {
    const set = { slowModeS: order.seconds };
    await tx
      .insert(rooms)
      .values({ showId: roomId, ...set })
      .onConflictDoUpdate({ target: rooms.showId, set });
    return platform.fanout.publish(tx, 'roomChanged', { roomId });
  }
  if (['promote', 'demote'].includes(order.action) && standing.role !== 'host')
    throw refuse.forbidden(t('Only the host names moderators.'));

  const target = await targetOf(tx, roomId, order);
  if (!target)
    throw refuse.notFound(
      { delete: t('That message was not found.'), promote: t('That username was not found.') }[
        order.action as string
      ] ?? t('That user was not found.'),
    );
  const { role } = await standingOf(
    tx,
    { userId: target.id, role: target.role, staff: target.staff },
    show,
    platform.now(),
  );
  const ownMessage = order.action === 'delete' && target.id === userId;
  if (RANK[role] >= RANK[standing.role] && !ownMessage)
    throw refuse.forbidden(
      role === 'host'
        ? t('You cannot do this to the host.')
        : t('You cannot do this to a moderator.'),
    );

  const record = async (
    changes: Parameters<typeof setMembership>[3],
    happening: ChatHappening,
  ): Promise<void> => {
    await addEntry(tx, platform, { roomId, userId: target.id, happening });
    await setMembership(tx, roomId, target.id, changes);
  };
  switch (order.action) {
    case 'delete':
      return removeWriting(tx, platform, roomId, target.id, order.sequence);
    case 'timeOut': {
      const until = new Date(platform.now().getTime() + order.seconds * 1000);
      return record({ timedOutUntil: until }, { kind: 'timedOut', until: until.toISOString() });
    }
    case 'ban':
      await removeWriting(tx, platform, roomId, target.id);
      return record({ banned: true, moderator: false }, { kind: 'banned' });
    case 'pardon':
      return record({ banned: false, timedOutUntil: null }, { kind: 'pardoned' });
    case 'promote':
      return record({ moderator: true, banned: false, timedOutUntil: null }, { kind: 'promoted' });
    case 'demote':
      return record({ moderator: false }, { kind: 'demoted' });
  }
}
