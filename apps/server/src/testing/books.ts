import { sql } from 'drizzle-orm';
import { rowsOf, type Db } from '../platform/platform';

const ASSET = sql`case o.method when 'card' then 'cents' when 'tokens' then 'token' else 'bnb' end`;

/** Each selects what is wrong, by comparing the ledger with orders, their lines and their postings. */
const RULES = {
  'an order is its lines': sql`select o.id from orders o left join order_lines l on l.order_id = o.id
    group by o.id having (o.amount, o.refunded_amount, o.escrowed) is distinct from
      (sum(l.amount), sum(l.refunded_amount), bool_or(l.escrowed))`,
  'a refunded order keeps nothing': sql`select l.id from order_lines l join orders o on o.id = l.order_id
    where (o.status = 'refunded' and reversed_by is null)
      or (reversed_by is not null and (l.escrowed or l.refunded_amount < l.amount))`,
  'the operator’s part is never below zero': sql`select l.id from order_lines l
    left join order_shares s on s.line_id = l.id group by l.id
    having l.amount - l.refunded_amount < l.tax - l.refunded_tax + coalesce(sum(s.amount - s.refunded_amount), 0)
      or l.refunded_amount < l.refunded_tax + coalesce(sum(s.refunded_amount), 0)`,
  'a line is its postings': sql`select l.id from order_lines l join orders o on o.id = l.order_id
    where o.status not in ('pending', 'failed') and
      (l.amount - l.refunded_amount, l.tax - l.refunded_tax,
        (select coalesce(sum(amount - refunded_amount), 0) from order_shares where line_id = l.id)) <>
      (select coalesce(sum(amount), 0), coalesce(sum(tax), 0),
        coalesce(sum((select sum((s ->> 'amount')::numeric) from jsonb_array_elements(shares) s)), 0)
      from order_postings where line_id = l.id)`,
  'a posting has its transfer': sql`select ref from order_postings
    where ref not in (select key from ledger_transfers)`,
  'escrow is what its tickets paid, less tax': sql`select id from ledger_accounts a
    where kind = 'escrow' and balance <> (
      select coalesce(sum(l.amount - l.refunded_amount - l.tax + l.refunded_tax), 0)
      from order_lines l join orders o on o.id = l.order_id
      where l.escrowed and l.item_id = a.owner_id and ${ASSET} = a.asset)`,
  'nothing waits for a show that is over': sql`select l.id from order_lines l
    join programs p on p.item_id = l.item_id where l.escrowed and p.state in ('replay', 'cancelled')
      and not p.held and (l.item_id, l.order_id) not in (select item_id, order_id from owed_refunds)`,
  'a month’s share of plans is what its parts say': sql`select 1 from (
      select 'pool:' || month as key, ${ASSET} as asset, p.payee_id::text as who, p.amount
        from pool_parts p join orders o on o.id = p.order_id where p.payee_id is not null
      union all select split_part(ref, ':', 1) || ':' || split_part(ref, ':', 2), asset, user_id::text, -amount
        from transactions where ref like 'pool:%'
    ) both_sides where who not in (select id::text from users where erased_at is not null)
    group by key, asset, who having sum(amount) <> 0`,
  'a plan payment never shares more than it brought, or less than nothing': sql`select order_id from pool_parts p
    group by order_id having sum(amount) > (select sum(amount - tax) from order_lines where order_id = p.order_id)
    union all select order_id from pool_parts group by order_id, payee_id having sum(amount) < 0`,
  'the tax account holds the tax, less what was taken out': sql`select id from ledger_accounts a
    where kind = 'tax' and balance <>
      (select coalesce(sum(p.tax), 0) from order_postings p join orders o on o.id = p.order_id
        where ${ASSET} = a.asset)
      + (select coalesce(sum(e.amount), 0) from ledger_entries e
        join ledger_transfers t on t.id = e.transfer_id where e.account_id = a.id and t.kind = 'tax')`,
};

/** The rules of the orders' books that do not hold, each with the rows that break it. */
export async function auditOrders(db: Db): Promise<Record<string, unknown[]>> {
  const faults: Record<string, unknown[]> = {};
  for (const [rule, query] of Object.entries(RULES)) {
    const rows = await rowsOf(db, query);
    if (rows.length > 0) faults[rule] = rows;
  }
  return faults;
}
