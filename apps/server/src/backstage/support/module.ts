import { answers } from '@houselights/contracts/answers';
import { createLinks } from '../../accounts/mailedLinks';
import { idParams, route, type ServerModule } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { accessRoutes } from './access';
import { accountRoutes } from './account';
import { FOR_SUPPORT, PERSON, type Desk, type SupportNeeds } from './desk';
import { readFile } from './file';
import { mailRoutes } from './mails';
import { orderRoutes } from './orders';
import { roleRoutes } from './roles';

/** The page about one person, and all that is done from it. */
export function supportModule(platform: Platform, needs: SupportNeeds): ServerModule {
  const desk: Desk = { ...platform, ...needs, links: createLinks(platform, needs) };
  return {
    name: 'support',
    routes: [
      route({
        ...FOR_SUPPORT,
        method: 'GET',
        url: PERSON,
        summary: 'One person’s orders, access, tickets, devices and mails',
        answer: answers.personFile,
        params: idParams,
        handler: async ({ caller, params }) => ({ data: await readFile(desk, caller, params.id) }),
      }),
      ...roleRoutes(platform),
      ...orderRoutes(desk),
      ...accessRoutes(desk),
      ...mailRoutes(desk),
      ...accountRoutes(desk),
    ],
  };
}
