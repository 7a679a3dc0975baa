import type { Page } from '@houselights/contracts/api';
import type { AuditEntry } from '@houselights/contracts/console';
import { t } from '@houselights/contracts/i18n';
import { and, count, desc, eq, inArray, or } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { shownName, users } from '../../accounts/users';
import type { Paging } from '../../platform/http';
import { spoken } from '../../platform/languages';
import { containing, offsetOf, type Db } from '../../platform/platform';
import { actName, actsNamed } from './acts';
import { auditEntries, type StoredChange } from './tables';

const people = alias(users, 'people');

const worded = ({ what, from, to }: StoredChange): NonNullable<AuditEntry['changes']>[number] => ({
  what: spoken(what),
  from: from ? spoken(from) : null,
  to: to ? spoken(to) : null,
});

/** Newest first. With `personId`, only the acts that concern that person. */
export async function readEntries(
  db: Db,
  { search = '', personId, ...paging }: Paging & { search?: string; personId?: string },
): Promise<Page<AuditEntry>> {
  const stored = containing(
    search,
    auditEntries.action,
    auditEntries.subject,
    users.userName,
    people.userName,
  );
  const where = and(
    stored && or(stored, inArray(auditEntries.action, actsNamed(search))),
    personId ? eq(auditEntries.personId, personId) : undefined,
  );
  const [byAdmin, about] = [
    eq(users.id, auditEntries.adminId),
    eq(people.id, auditEntries.personId),
  ];
  const rows = await db
    .select({ entry: auditEntries, admin: shownName(users), person: shownName(people) })
    .from(auditEntries)
    .leftJoin(users, byAdmin)
    .leftJoin(people, about)
    .where(where)
    .orderBy(desc(auditEntries.id))
    .limit(paging.limit)
    .offset(offsetOf(paging));
  const [counted] = await db
    .select({ total: count() })
    .from(auditEntries)
    .leftJoin(users, byAdmin)
    .leftJoin(people, about)
    .where(where);
  const data = rows.map(({ entry, admin, person }) => ({
    _id: String(entry.id),
    admin: entry.adminId ? admin : t('Command line'),
    action: entry.actionPhrase ? spoken(entry.actionPhrase) : actName(entry.action),
    subject: [spoken(entry.subjectPhrase ?? entry.subject), !personId && person]
      .filter(Boolean)
      .join(' · '),
    ...(entry.changes && {
      changes: entry.changes.filter(({ personal }) => !personal || entry.personId).map(worded),
    }),
    ...(entry.amount && { amount: entry.amount }),
    finished: entry.finished,
    at: entry.at.toISOString(),
  }));
  return { data, total: counted?.total ?? 0 };
}
