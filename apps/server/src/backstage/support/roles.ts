import { answers } from '@houselights/contracts/answers';
import { phrase, t, type Phrase } from '@houselights/contracts/i18n';
import { STAFF_ROLES, type StaffRole } from '@houselights/contracts/staff';
import { string } from 'yup';
import { lockUser, updateUser } from '../../accounts/users';
import { describeAct, type Act } from '../../catalogue/audit';
import { idParams, refuse, route, type Route } from '../../platform/http';
import type { Platform, Tx } from '../../platform/platform';
import { PERSON } from './desk';

const NAMES: Record<StaffRole, Phrase> = {
  producer: phrase('Producer'),
  moderator: phrase('Moderator'),
  support: phrase('Support'),
  finance: phrase('Finance'),
  editor: phrase('Editor'),
};

/** Gives or takes one role, so that two admins cannot undo each other. Says what to log. */
export async function setRole(
  tx: Tx,
  { events }: Pick<Platform, 'events'>,
  userId: string,
  role: StaffRole,
  holds: boolean,
): Promise<Act> {
  const user = await lockUser(tx, userId);
  if (holds && user.role === 'admin') throw refuse.conflict(t('An admin has every role already.'));
  if (holds && !user.confirmedAt)
    throw refuse.conflict(t('Only an account whose address is confirmed can have a role.'));
  const act = { subject: '', personId: userId };
  if (user.staff.includes(role) === holds) return { ...act, subject: NAMES[role] };
  await updateUser(tx, userId, {
    staff: STAFF_ROLES.filter((one) => (one === role ? holds : user.staff.includes(one))),
  });
  if (!holds) await events.emit(tx, 'standingLost', { userId });
  return { ...act, changes: [{ what: phrase('Role'), [holds ? 'to' : 'from']: NAMES[role] }] };
}

export function roleRoutes({ db, events }: Platform): Route[] {
  const change = (method: 'PUT' | 'DELETE', summary: string): Route =>
    route({
      method,
      url: `${PERSON}/roles/:role`,
      access: 'admin',
      summary,
      answer: answers.done,
      note: 'It applies from the account’s next call.',
      params: idParams.shape({ role: string().oneOf(STAFF_ROLES).required() }),
      async handler({ params: { id, role }, request }) {
        describeAct(
          request,
          await db.transaction((tx) => setRole(tx, { events }, id, role, method === 'PUT')),
        );
        return {};
      },
    });
  return [change('PUT', 'Give a role'), change('DELETE', 'Take away a role')];
}
