import { and, eq, isNotNull } from 'drizzle-orm';
import { items } from '../../catalogue/items';
import type { ServerModule } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { stopTokenPlans, type Till } from '../checkout';

const TOKEN_CALLS =
  /^(\w+ \/api\/(buytoken|wallet|dev\/faucet|admin\/(reconciliation|settings\/price))(\/|$)|POST \/api\/admin\/revenue$)/;

/** A cards-only site does not have the calls that are about nothing but tokens. */
export const withoutTokenCalls = (module: ServerModule): ServerModule => ({
  ...module,
  routes: module.routes.filter(({ method, url }) => !TOKEN_CALLS.test(`${method} ${url}`)),
});

/** Sees to what a cards-only site has left over from a time with tokens. */
export async function denominationModule({ db }: Platform, till: Till): Promise<ServerModule> {
  const unpriced = await db.$count(
    items,
    and(isNotNull(items.priceCoins), eq(items.status, 'published')),
  );
  return {
    name: 'denomination',
    routes: [],
    notices:
      unpriced > 0
        ? [
            `Items with no price in ${till.site.currency} are off sale until they get one: ${unpriced}.`,
          ]
        : [],
    work: () => stopTokenPlans(till),
  };
}
