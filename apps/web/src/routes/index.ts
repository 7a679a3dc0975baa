import { accountRoutes } from './accounts';
import { browseRoutes } from './browse';
import type { PageRoute, Redirect } from './PageRoute';

export const pageRoutes: PageRoute[] = [...accountRoutes, ...browseRoutes];

export const redirects: Redirect[] = [
  { path: '/user', to: '/user/user-info' },
  { path: '/my-faves', to: '/my-faves/favorites' },
];

export type { PageRoute };
