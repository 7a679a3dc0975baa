import { answers } from '@houselights/contracts/answers';
import type { Site } from '@houselights/contracts/site';
import { route, type ServerModule } from '../http';

export function siteModule(site: Site): ServerModule {
  return {
    name: 'site',
    routes: [
      route({
        method: 'GET',
        url: '/api/site',
        access: 'public',
        summary: 'The name, brand, links and other public settings',
        answer: answers.site,
        handler: () => ({ data: site }),
      }),
    ],
  };
}
