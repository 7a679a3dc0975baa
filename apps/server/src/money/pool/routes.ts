import { answers } from '@houselights/contracts/answers';
import { number, object } from 'yup';
import { describeAct } from '../../catalogue/audit';
import { editFields, mergeEdit, route, takeTurns, type ServerModule } from '../../platform/http';
import type { Platform, Queue } from '../../platform/platform';
import { closeMonths } from './closing';
import { describePool, poolPercent, setPoolPercent } from './service';

const CLOSE: Queue<object> = { name: 'pool-close', retries: 0, retryDelayS: 0, timeLimitS: 1800 };

export function poolModule(platform: Platform): ServerModule {
  const { db, jobs, now } = platform;
  jobs.handle(CLOSE, () => closeMonths(platform), '7 * * * *');
  return {
    name: 'pool',
    routes: [
      route({
        method: 'GET',
        url: '/api/admin/pool',
        access: 'admin',
        staff: ['finance'],
        summary: 'The artists’ share of plan income, and what recent months paid',
        answer: answers.pool,
        handler: async () => ({ data: await describePool(db, now()) }),
      }),
      route({
        method: 'PUT',
        url: '/api/admin/pool',
        access: 'admin',
        staff: ['finance'],
        summary: 'Set the artists’ share of plan income',
        answer: answers.done,
        note: 'It counts for payments from now on.',
        body: object({ percent: number().required().integer().min(0).max(100), ...editFields }),
        async handler({ body: { startedFrom, ...sent }, request }) {
          await db.transaction(async (tx) => {
            await takeTurns(tx, 'pool percent');
            const stored = { percent: await poolPercent(tx) };
            const words = { percent: `${stored.percent}%` };
            const { percent } = mergeEdit(stored, sent, startedFrom, { words });
            await setPoolPercent(tx, percent, now());
            describeAct(request, { subject: `${stored.percent}% → ${percent}%` });
          });
          return {};
        },
      }),
    ],
  };
}
