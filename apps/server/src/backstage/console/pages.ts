import { answers } from '@houselights/contracts/answers';
import type { Site } from '@houselights/contracts/site';
import { route, type Route } from '../../platform/http';
import { listEditablePages } from '../../catalogue/information';
import type { Platform } from '../../platform/platform';

export function pageRoutes({ db }: Platform, site: Site): Route[] {
  return [
    route({
      method: 'GET',
      url: '/api/admin/pages',
      access: 'admin',
      staff: ['editor'],
      summary: 'Every information page, published or not',
      answer: answers.editablePages,
      handler: async () => ({ data: await listEditablePages(db, site) }),
    }),
  ];
}
