import type { Role } from './accounts';

/** The parts of an admin's work that can be given to somebody else. */
export const STAFF_ROLES = ['producer', 'moderator', 'support', 'finance', 'editor'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];

/** A user, or the server's caller. */
export interface MaybeStaff {
  role: Role;
  staff?: readonly StaffRole[] | undefined;
}

/** Whether someone holds any of the roles. An admin holds them all. */
export function isStaff(who: MaybeStaff | null | undefined, ...roles: StaffRole[]): boolean {
  return who?.role === 'admin' || roles.some((role) => who?.staff?.includes(role));
}

/** Whether any part of the console is open to someone. */
export const isOnStaff = (who: MaybeStaff | null | undefined): boolean =>
  isStaff(who, ...STAFF_ROLES);
