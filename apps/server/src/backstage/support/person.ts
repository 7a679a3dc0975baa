import type { Person } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { isOnStaff } from '@houselights/contracts/staff';
import type { PersonFile } from '@houselights/contracts/support';
import { isGuest, type UserRow } from '../../accounts/users';
import { refuse, type Caller } from '../../platform/http';

export const toPerson = (user: UserRow): Person => ({
  _id: user.id,
  userName: user.userName,
  email: user.email,
  avatarColor: user.avatarColor,
  role: user.role,
  ...(user.staff.length > 0 && { staff: user.staff }),
  ...(!user.confirmedAt && { unproved: isGuest(user) ? 'guest' : 'unconfirmed' }),
  isArtist: user.linkedArtistId !== null,
  suspended: user.suspendedAt !== null,
  createdAt: user.createdAt.toISOString(),
});

/** No role acts on the staff, itself included, or takes hold of an account that earns. */
export function powersOver(caller: Caller, user: UserRow): PersonFile['may'] {
  const isAdmin = caller.role === 'admin';
  const help = isAdmin || !isOnStaff(user);
  const handle = isAdmin || (help && !user.linkedArtistId);
  return {
    help,
    correct: handle && !user.confirmedAt && !user.adoptedBy,
    export: handle,
    erase: handle && user.id !== caller.userId,
    giveRoles: isAdmin && user.role !== 'admin' && user.confirmedAt !== null,
  };
}

/** Gives the person, unless only an admin may do this to them. */
export function requireMayHelp(
  caller: Caller,
  user: UserRow,
  power: 'help' | 'export' = 'help',
): UserRow {
  if (!powersOver(caller, user)[power])
    throw refuse.forbidden(t('Only an admin can do this to this account.'));
  return user;
}
