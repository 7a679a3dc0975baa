import { and, inArray, ne } from 'drizzle-orm';
import type { Db } from '../../platform/platform';
import { ledgerAccounts } from './tables';

/** How many accounts hold tokens or BNB that are not the operator's own. */
export const countTokenHolders = (db: Db): Promise<number> =>
  db.$count(
    ledgerAccounts,
    and(
      inArray(ledgerAccounts.kind, ['user', 'escrow', 'withdrawing']),
      ne(ledgerAccounts.asset, 'cents'),
      ne(ledgerAccounts.balance, 0n),
    ),
  );
