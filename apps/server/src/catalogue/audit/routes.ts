import { answers } from '@houselights/contracts/answers';
import { and, eq, sql } from 'drizzle-orm';
import { route, searchQuery, type ServerModule } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { readEntries } from './reading';
import { auditEntries } from './tables';

export function auditModule({ db, events }: Pick<Platform, 'db' | 'events'>): ServerModule {
  events.on('accountErasing', async (tx, { userId }) => {
    await tx
      .update(auditEntries)
      .set({ changes: null })
      .where(and(eq(auditEntries.personId, userId), sql`changes @> '[{"personal": true}]'`));
  });
  return {
    name: 'console',
    routes: [
      route({
        method: 'GET',
        url: '/api/admin/audit',
        access: 'admin',
        summary: 'Every act of an admin or of the staff, newest first',
        answer: answers.auditPage,
        query: searchQuery,
        handler: ({ query }) => readEntries(db, query),
      }),
    ],
  };
}
