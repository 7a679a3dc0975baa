import { browseRoutes } from './browse';
import type { PageRoute, Redirect } from './PageRoute';

export const pageRoutes: PageRoute[] = [...browseRoutes];

export const redirects: Redirect[] = [{ path: '/my-faves', to: '/my-faves/favorites' }];

export type { PageRoute };
