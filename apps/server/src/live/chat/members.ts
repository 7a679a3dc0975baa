import type { RoomMember, Standing } from '@houselights/contracts/chat';
import { t } from '@houselights/contracts/i18n';
import { isStaff } from '@houselights/contracts/staff';
import { and, eq, gt, or } from 'drizzle-orm';
import type { ItemRecord } from '../../catalogue/items';
import { findVisibleItem, mayTakeStage, mayWatch } from '../../catalogue/entitlements';
import { refuse, type Caller } from '../../platform/http';
import type { Db, Tx } from '../../platform/platform';
import { users } from '../../accounts/users';
import { chatter } from './entries';
import { roomMembers } from './tables';

type Membership = Omit<typeof roomMembers.$inferSelect, 'roomId' | 'userId'>;

/** Someone in a room. */
export interface Visit {
  userId: string;
  show: ItemRecord;
  standing: Standing;
}

const MOST_LISTED = 500;

function toStanding(member: Membership | undefined, now: Date): Standing {
  const { moderator = false, banned = false, timedOutUntil: until } = member ?? {};
  return {
    role: moderator ? 'moderator' : 'viewer',
    banned,
    timedOutUntil: until && until > now ? until.toISOString() : null,
  };
}

/** An admin and the line-up stand as the host does. */
export async function standingOf(
  db: Db,
  user: Pick<Caller, 'userId' | 'role' | 'staff'>,
  show: ItemRecord,
  now: Date,
): Promise<Standing> {
  if (await mayTakeStage(db, user, show))
    return { role: 'host', banned: false, timedOutUntil: null };
  if (isStaff(user, 'moderator')) return { role: 'moderator', banned: false, timedOutUntil: null };
  const [member] = await db
    .select()
    .from(roomMembers)
    .where(and(eq(roomMembers.roomId, show.id), eq(roomMembers.userId, user.userId)));
  return toStanding(member, now);
}

/** A room is open to those who may watch its show. */
export async function enterRoom(db: Db, caller: Caller, roomId: string, now: Date): Promise<Visit> {
  const show = await findVisibleItem(db, caller, roomId, ['program']);
  if (!(await mayWatch(db, caller, show, now)))
    throw refuse.because('notEntitled', t('The chat is for those who can watch the show.'));
  return { userId: caller.userId, show, standing: await standingOf(db, caller, show, now) };
}

export async function setMembership(
  tx: Tx,
  roomId: string,
  userId: string,
  changes: Partial<Membership>,
): Promise<void> {
  await tx
    .insert(roomMembers)
    .values({ roomId, userId, ...changes })
    .onConflictDoUpdate({ target: [roomMembers.roomId, roomMembers.userId], set: changes });
}

/** The room's moderators, and those who may not write in it. */
export async function listMembers(db: Db, roomId: string, now: Date): Promise<RoomMember[]> {
  const rows = await db
    .select({ member: roomMembers, user: chatter })
    .from(roomMembers)
    .innerJoin(users, eq(users.id, roomMembers.userId))
    .where(
      and(
        eq(roomMembers.roomId, roomId),
        or(roomMembers.moderator, roomMembers.banned, gt(roomMembers.timedOutUntil, now)),
      ),
    )
    .orderBy(roomMembers.banned, users.userName)
    .limit(MOST_LISTED);
  return rows.map(({ member, user }) => ({ ...toStanding(member, now), user }));
}

export async function roomsModeratedBy(db: Db, userId: string): Promise<string[]> {
  const rows = await db
    .select()
    .from(roomMembers)
    .where(and(eq(roomMembers.userId, userId), roomMembers.moderator));
  return rows.map(({ roomId }) => roomId);
}
