import { PROMOTIONS, type PageRoute } from './PageRoute';

const work = { layout: 'default', hide: PROMOTIONS } as const;

export const backstageRoutes: PageRoute[] = [
  { ...work, path: '/joinceekstars', page: 'backstage/Join', title: 'Join as an artist' },
  {
    ...work,
    path: '/studio/:section?/:id?',
    page: 'backstage/Studio',
    title: 'Studio',
    middleware: ['auth'],
  },
  {
    ...work,
    path: '/admin/:section?/:id?',
    page: 'backstage/Console',
    title: 'Console',
    middleware: ['auth'],
  },
];
