import { DOLLAR } from '@houselights/contracts/currency';
import { and, eq, isNotNull, ne } from 'drizzle-orm';
import { items } from '../../catalogue/items';
import { StartupError, type Config, type Platform, type Tx } from '../../platform/platform';
import { orders } from '../checkout';
import { countTokenHolders } from '../ledger';
import { siteMoney } from './tables';

const orAnew = ({ mode }: Config): string =>
  mode === 'demo' ? ' To try the demo that way, give it an empty DATA_DIR.' : '';

async function requireNoCardSales(tx: Tx, config: Config, was: string): Promise<void> {
  const byCard = and(eq(orders.method, 'card'), ne(orders.status, 'failed'));
  if ((await tx.$count(orders, byCard)) === 0) return;
  throw new StartupError(
    `SITE_CURRENCY cannot be ${config.currency}: this site has card sales in ${was}, and its books are kept in that. Set SITE_CURRENCY=${was}.${orAnew(config)}`,
  );
}

async function requireNoBalances(tx: Tx, config: Config): Promise<void> {
  const beingBought = and(eq(orders.kind, 'topUp'), eq(orders.status, 'pending'));
  const held = (await countTokenHolders(tx)) + (await tx.$count(orders, beingBought));
  if (held === 0) return;
  throw new StartupError(
    `TOKENS cannot be off: ${held === 1 ? 'a balance' : `${held} balances`} in tokens or BNB would be out of reach, in wallets, in shows’ escrow or on the way in or out. Set TOKENS=on until all is spent or withdrawn.${orAnew(config)}`,
  );
}

/** Records the money that the data runs with, or refuses a change that would falsify the books or strand a balance. */
export async function settleMoney({ config, db, log }: Platform): Promise<void> {
  const { currency, tokens } = config;
  await db.transaction(async (tx) => {
    const first = { currency: DOLLAR, tokens: true };
    await tx.insert(siteMoney).values(first).onConflictDoNothing();
    const [last = first] = await tx.select().from(siteMoney).for('update');
    if (last.currency === currency && last.tokens === tokens) return;
    if (last.tokens && !tokens) await requireNoBalances(tx, config);
    if (last.currency !== currency) {
      await requireNoCardSales(tx, config, last.currency);
      if ((await tx.$count(items, isNotNull(items.priceCents))) > 0) {
        log.warn(
          `The currency was ${last.currency} and is now ${currency}. Prices are not converted: check each one.`,
        );
      }
    }
    await tx.update(siteMoney).set({ currency, tokens });
  });
}
