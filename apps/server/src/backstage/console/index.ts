import type { Site } from '@houselights/contracts/site';
import type { Chain } from '../../money/chain';
import type { Checkout } from '../../money/checkout';
import type { ServerModule } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { charityRoutes } from './charities';
import { codeRoutes } from './codes';
import { jobRoutes } from './jobs';
import { overviewRoutes } from './overview';
import { pageRoutes } from './pages';
import { peopleRoutes } from './people';
import { revenueRoutes } from './revenue';
import { saleRoutes } from './sales';
import { shelfRoutes } from './shelves';
import { stagesRoute } from './stages';

export interface ConsoleNeeds {
  site: Site;
  checkout: Checkout;
  chain: Chain;
}

export function consoleModule(
  platform: Platform,
  { site, checkout, chain }: ConsoleNeeds,
): ServerModule {
  return {
    name: 'console',
    routes: [
      ...overviewRoutes(platform, chain),
      ...shelfRoutes(platform),
      ...pageRoutes(platform, site),
      ...peopleRoutes(platform, checkout),
      ...saleRoutes(platform, checkout),
      ...revenueRoutes(platform, site),
      ...charityRoutes(platform),
      ...codeRoutes(platform, site),
      stagesRoute(platform),
      ...jobRoutes(platform),
    ],
  };
}
