import type { PageRoute } from './PageRoute';

export const embedRoutes: PageRoute[] = [
  { path: '/embed/:id/:look?', page: 'embeds/Embed', layout: 'empty', framed: true },
  { path: '/embed/:id/unlock', page: 'embeds/Unlock', layout: 'minimal' },
];
