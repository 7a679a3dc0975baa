import { accountRoutes } from './accounts';
import { backstageRoutes } from './backstage';
import { browseRoutes } from './browse';
import { checkoutRoutes } from './checkout';
import { embedRoutes } from './embeds';
import { liveRoutes } from './live';
import type { PageRoute, Redirect } from './PageRoute';
import { hasTokens } from '@houselights/contracts/currency';

export const pageRoutes: PageRoute[] = [
  ...accountRoutes,
  ...checkoutRoutes,
  ...browseRoutes,
  ...embedRoutes,
  ...liveRoutes,
  ...backstageRoutes,
];

/** Those that this site has. */
export const offeredRoutes = (): PageRoute[] =>
  pageRoutes.filter(({ needsTokens }) => hasTokens() || !needsTokens);

export const redirects: Redirect[] = [
  { path: '/user', to: '/user/user-info' },
  { path: '/my-faves', to: '/my-faves/favorites' },
];

export type { PageRoute };
