import { accountRoutes } from './accounts';
import { backstageRoutes } from './backstage';
import { browseRoutes } from './browse';
import { checkoutRoutes } from './checkout';
import { liveRoutes } from './live';
import type { PageRoute, Redirect } from './PageRoute';

export const pageRoutes: PageRoute[] = [
  ...accountRoutes,
  ...checkoutRoutes,
  ...browseRoutes,
  ...liveRoutes,
  ...backstageRoutes,
];

export const redirects: Redirect[] = [
  { path: '/user', to: '/user/user-info' },
  { path: '/my-faves', to: '/my-faves/favorites' },
];

export type { PageRoute };
