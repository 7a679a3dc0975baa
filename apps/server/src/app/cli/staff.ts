import { phrase } from '@houselights/contracts/i18n';
import { STAFF_ROLES } from '@houselights/contracts/staff';
import { sql } from 'drizzle-orm';
import { findUserByLogin, users } from '../../accounts/users';
import { setRole } from '../../backstage/support';
import { recordCommand } from '../../catalogue/audit';
import { Refused } from '../../platform/http';
import { StartupError } from '../../platform/platform';
import type { Application } from '../app/application';

export interface RoleChange {
  /** An address or a user name. */
  account: string;
  role: string;
  holds: boolean;
}

/** Gives or takes a role of an account that exists. */
export async function changeRole(
  { platform: { db, events, now } }: Application,
  { account, holds, ...asked }: RoleChange,
): Promise<string> {
  const role = STAFF_ROLES.find((one) => one === asked.role.toLowerCase());
  if (!role)
    throw new StartupError(
      `There is no role "${asked.role}". The roles are ${STAFF_ROLES.join(', ')}.`,
    );
  const user = await findUserByLogin(db, account);
  if (!user)
    throw new StartupError(
      `No account has the address or name "${account}". They must sign up first.`,
    );
  const action = holds ? phrase('Give a role') : phrase('Take away a role');
  try {
    await db.transaction(async (tx) =>
      recordCommand(
        tx,
        { ...(await setRole(tx, { events }, user.id, role, holds)), action },
        now(),
      ),
    );
  } catch (error) {
    throw error instanceof Refused ? new StartupError(error.message) : error;
  }
  return `${user.email} ${holds ? 'has' : 'does not have'} the role ${role}.`;
}

/** A line for each admin and each account with a role. */
export async function listStaff({ platform: { db } }: Application): Promise<string> {
  const rows = await db
    .select()
    .from(users)
    .where(sql`role = 'admin' or cardinality(staff) > 0`)
    .orderBy(users.emailKey);
  const lines = rows.map(
    ({ email, role, staff }) => `${email}\t${role === 'admin' ? role : staff.join(', ')}`,
  );
  return lines.join('\n') || 'There is no admin and no staff yet.';
}
