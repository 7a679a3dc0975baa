import { CHAIN_ASSETS } from '@houselights/contracts/chain';
import { t } from '@houselights/contracts/i18n';
import type { Db } from '../../platform/platform';
import { surplusOf } from '../ledger';
import { amountInWords } from '../statement';

/** The chain may hold all that the ledger says, and still less than users could withdraw. */
export async function describeShortfalls(db: Db, tokenSymbol: string): Promise<string[]> {
  const faults: string[] = [];
  for (const asset of CHAIN_ASSETS) {
    const lacking = -(await surplusOf(db, asset));
    if (lacking > 0n) {
      faults.push(
        t(
          'Refunds have left the site {amount} short of what users hold. Send that much to the treasury.',
          { amount: amountInWords(asset, lacking, tokenSymbol) },
        ),
      );
    }
  }
  return faults;
}
