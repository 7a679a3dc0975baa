import { answers } from '@houselights/contracts/answers';
import type { Page } from '@houselights/contracts/api';
import type { Person } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { and, desc, isNull } from 'drizzle-orm';
import { describeAct } from '../../catalogue/audit';
import type { Checkout } from '../../money/checkout';
import { idParams, refuse, route, searchQuery, type Route } from '../../platform/http';
import { containing, offsetOf, type Platform } from '../../platform/platform';
import { revokeSessionsOf } from '../../accounts/sessions';
import { lockUser, updateUser, users } from '../../accounts/users';
import { requireMayHelp, toPerson } from '../support';

export function peopleRoutes(platform: Platform, checkout: Checkout): Route[] {
  const { db, events, now } = platform;

  const suspension = (method: 'PUT' | 'DELETE', summary: string): Route =>
    route({
      method,
      url: '/api/admin/users/:id/suspension',
      access: 'admin',
      staff: ['moderator'],
      summary,
      answer: answers.done,
      note: 'A suspended user is signed out everywhere and cannot log in. Their plan stops renewing, and their work goes off sale.',
      params: idParams,
      async handler({ caller, params: { id }, request }) {
        if (id === caller.userId) throw refuse.conflict(t('You cannot suspend yourself.'));
        await db.transaction(async (tx) => {
          const suspended = method === 'PUT';
          const user = requireMayHelp(caller, await lockUser(tx, id));
          if (Boolean(user.suspendedAt) === suspended) return;
          await updateUser(tx, id, { suspendedAt: suspended ? now() : null });
          await events.emit(tx, 'suspensionChanged', { userId: id, suspended });
          await events.emit(tx, 'publicContentChanged', undefined);
          if (!suspended) return;
          await revokeSessionsOf(tx, platform, id);
          await checkout.stopPlan(tx, id);
        });
        describeAct(request, { subject: '', personId: id });
        return {};
      },
    });

  return [
    route({
      method: 'GET',
      url: '/api/admin/users',
      access: 'admin',
      staff: ['moderator', 'support'],
      summary: 'Find accounts and guests by name or email',
      answer: answers.personPage,
      query: searchQuery,
      async handler({ query }): Promise<Page<Person>> {
        const where = and(
          isNull(users.erasedAt),
          containing(query.search, users.userName, users.email, users.firstName, users.lastName),
        );
        const rows = await db
          .select()
          .from(users)
          .where(where)
          .orderBy(desc(users.createdAt), users.id)
          .limit(query.limit)
          .offset(offsetOf(query));
        return { data: rows.map(toPerson), total: await db.$count(users, where) };
      },
    }),
    suspension('PUT', 'Suspend a user'),
    suspension('DELETE', 'Lift a suspension'),
  ];
}
