import { ne } from 'drizzle-orm';
import type { Tx } from '../../platform/platform';
import { ledgerAccounts } from './tables';
import { transfer } from './transfer';

/** Brings every account to zero in one transfer. It is for a demo's money, which never existed. */
export async function writeOffEverything(tx: Tx, at: Date): Promise<void> {
  const held = await tx.select().from(ledgerAccounts).where(ne(ledgerAccounts.balance, 0n));
  const legs = held.map(({ balance, closed: _closed, ...account }) => ({
    account,
    amount: -balance,
  }));
  if (legs.length > 0) await transfer(tx, { key: 'end of the demo', kind: 'writeOff', legs, at });
}
