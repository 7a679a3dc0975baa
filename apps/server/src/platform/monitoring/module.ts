import { answers } from '@houselights/contracts/answers';
import { t } from '@houselights/contracts/i18n';
import { sql } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { setTimeout as delay } from 'node:timers/promises';
import { refuse, route, type ServerModule } from '../http';
import { readSettings, setting, withShare, type Platform } from '../platform';

const PATIENCE_MS = 5000;

/** What every process answers, whatever its roles. */
export async function monitoringModule(
  platform: Platform,
  http: FastifyInstance,
): Promise<ServerModule> {
  const { METRICS_HOST: host, METRICS_PORT: port } = readSettings(platform.config.env, {
    METRICS_HOST: setting.text().default('127.0.0.1'),
    METRICS_PORT: setting.integer(1, 65535),
  });
  const databaseAnswers = (): Promise<boolean> =>
    Promise.race([
      platform.db.execute(sql`select 1`).then(
        () => true,
        () => false,
      ),
      delay(PATIENCE_MS, false, { ref: false }),
    ]);
  return {
    name: 'site',
    close: port
      ? await (
          await import('./metrics')
        ).serveMetrics(withShare(platform, 'health'), http, { host, port })
      : undefined,
    routes: [
      route({
        method: 'GET',
        url: '/healthz',
        access: 'public',
        summary: 'Whether the site is ready',
        answer: answers.health,
        share: 'health',
        note: '503 while the database does not answer.',
        async handler() {
          if (!(await databaseAnswers()))
            throw refuse.unavailable(t('The database does not answer.'));
          return { status: 'ok' };
        },
      }),
      route({
        method: 'GET',
        url: '/healthz/live',
        access: 'public',
        summary: 'Whether this process is alive',
        answer: answers.health,
        note: 'Even while the database does not answer.',
        handler: () => ({ status: 'ok' }),
      }),
    ],
  };
}
