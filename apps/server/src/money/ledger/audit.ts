import { sql } from 'drizzle-orm';
import { rowsOf, type Db } from '../../platform/platform';

/** Adds up every entry again, and describes whatever disagrees. Empty when the books balance. */
export async function auditLedger(db: Db): Promise<string[]> {
  const faults = await rowsOf<{ fault: string }>(
    db,
    sql`select format('Transfer %s is off by %s in %s.', transfer_id, sum(amount), asset) as fault
      from ledger_entries group by transfer_id, asset having sum(amount) <> 0
      union all
      select format('Account %s holds %s, but its entries come to %s.', id, balance, coalesce(total, 0))
      from ledger_accounts
      left join (select account_id, sum(amount) as total from ledger_entries group by 1) e on account_id = id
      where balance <> coalesce(total, 0)`,
  );
  return faults.map(({ fault }) => fault);
}
