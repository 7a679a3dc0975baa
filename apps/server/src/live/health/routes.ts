import { answers } from '@houselights/contracts/answers';
import { object } from 'yup';
import { idParams, route, wholeNumber, type ServerModule } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { checkStage } from '../shows';
import { healthOf, MOST_MINUTES } from './samples';

export function healthModule({ db, now }: Pick<Platform, 'db' | 'now'>): ServerModule {
  return {
    name: 'health',
    routes: [
      route({
        method: 'GET',
        url: '/api/events/:id/health',
        access: 'user',
        summary: 'A show’s stream over time, for its host',
        answer: answers.streamHealth,
        note: 'With `minutes`, the last so many, rehearsals too. Without, the whole time on air.',
        params: idParams,
        query: object({ minutes: wholeNumber(1, MOST_MINUTES) }),
        async handler({ caller, params, query: { minutes } }) {
          await checkStage(db, caller, params.id);
          const since = minutes ? new Date(now().getTime() - minutes * 60_000) : undefined;
          return { data: await healthOf(db, params.id, since) };
        },
      }),
    ],
  };
}
