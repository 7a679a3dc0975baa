import { sql } from 'drizzle-orm';
import type { Site } from '@houselights/contracts/site';
import { refuse, route, type ServerModule } from '../http';
import type { Platform } from '../platform';

export function siteModule({ db }: Pick<Platform, 'db'>, site: Site): ServerModule {
  return {
    name: 'site',
    routes: [
      route({
        method: 'GET',
        url: '/healthz',
        access: 'public',
        summary: 'Whether the site is ready',
        answers: '`{status: "ok"}`; 503 while the database does not answer.',
        async handler() {
          await db.execute(sql`select 1`).catch(() => {
            throw refuse.unavailable('The database does not answer.');
          });
          return { status: 'ok' };
        },
      }),
      route({
        method: 'GET',
        url: '/api/site',
        access: 'public',
        summary: 'The name, brand, links and other public settings',
        answers: '`{data: Site}`.',
        handler: () => ({ data: site }),
      }),
    ],
  };
}
