import type { PageRoute } from './PageRoute';

export const browseRoutes: PageRoute[] = [
  {
    path: '/',
    page: 'browse/Home',
    layout: 'default',
    middleware: ['preferences'],
    hide: ['featured'],
  },
];
