import { answers } from '@houselights/contracts/answers';
import type { Page } from '@houselights/contracts/api';
import type { AuditEntry } from '@houselights/contracts/console';
import { count, desc, eq, inArray, or } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { route, searchQuery, type ServerModule } from '../../platform/http';
import { containing, offsetOf, type Platform } from '../../platform/platform';
import { shownName, users } from '../../accounts/users';
import { spoken } from '../../platform/languages';
import { actName, actsNamed } from './acts';
import { auditEntries } from './tables';

const people = alias(users, 'people');

export function auditModule({ db }: Pick<Platform, 'db'>): ServerModule {
  return {
    name: 'console',
    routes: [
      route({
        method: 'GET',
        url: '/api/admin/audit',
        access: 'admin',
        summary: 'Every admin act, newest first',
        answer: answers.auditPage,
        query: searchQuery,
        async handler({ query }): Promise<Page<AuditEntry>> {
          const stored = containing(
            query.search,
            auditEntries.action,
            auditEntries.subject,
            users.userName,
            people.userName,
          );
          const where = stored && or(stored, inArray(auditEntries.action, actsNamed(query.search)));
          const [byAdmin, about] = [
            eq(users.id, auditEntries.adminId),
            eq(people.id, auditEntries.personId),
          ];
          const rows = await db
            .select({ entry: auditEntries, admin: shownName(users), person: shownName(people) })
            .from(auditEntries)
            .innerJoin(users, byAdmin)
            .leftJoin(people, about)
            .where(where)
            .orderBy(desc(auditEntries.id))
            .limit(query.limit)
            .offset(offsetOf(query));
          const [counted] = await db
            .select({ total: count() })
            .from(auditEntries)
            .innerJoin(users, byAdmin)
            .leftJoin(people, about)
            .where(where);
          const data = rows.map(({ entry, admin, person }) => ({
            _id: String(entry.id),
            admin,
            action: entry.actionPhrase ? spoken(entry.actionPhrase) : actName(entry.action),
            subject: [spoken(entry.subjectPhrase ?? entry.subject), person]
              .filter(Boolean)
              .join(' · '),
            finished: entry.finished,
            at: entry.at.toISOString(),
          }));
          return { data, total: counted?.total ?? 0 };
        },
      }),
    ],
  };
}
