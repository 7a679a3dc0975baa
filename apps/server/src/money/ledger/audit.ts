import { t } from '@houselights/contracts/i18n';
import { sql } from 'drizzle-orm';
import { rowsOf, type Db } from '../../platform/platform';

/** Adds up every entry again, and describes whatever disagrees. Empty when the books balance. */
export async function auditLedger(db: Db): Promise<string[]> {
  const transfers = await rowsOf<{ id: string; amount: string; asset: string }>(
    db,
    sql`select transfer_id::text as id, sum(amount)::text as amount, asset
      from ledger_entries group by transfer_id, asset having sum(amount) <> 0`,
  );
  const accounts = await rowsOf<{ id: string; balance: string; total: string }>(
    db,
    sql`select id, balance::text, coalesce(total, 0)::text as total
      from ledger_accounts
      left join (select account_id, sum(amount) as total from ledger_entries group by 1) e on account_id = id
      where balance <> coalesce(total, 0)`,
  );
  return [
    ...transfers.map(({ id, amount, asset }) =>
      t('Transfer {id} is off by {amount} in {asset}.', { id, amount, asset }),
    ),
    ...accounts.map(({ id, balance, total }) =>
      t('Account {id} holds {balance}, but its entries come to {total}.', { id, balance, total }),
    ),
  ];
}
