import { phrase } from '@houselights/contracts/i18n';
import { PROMOTIONS, type PageRoute } from './PageRoute';

export const liveRoutes: PageRoute[] = [
  {
    path: '/event/:id?',
    page: 'live/HostEvent',
    layout: 'default',
    title: phrase('Host Event'),
    accountOnly: true,
    middleware: ['auth', 'preferences'],
    hide: PROMOTIONS,
  },
];
