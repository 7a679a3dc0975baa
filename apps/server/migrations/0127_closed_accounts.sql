alter table ledger_accounts add column closed boolean not null default false;

drop trigger ledger_keep_balance on ledger_accounts;
create trigger ledger_keep_balance before update of id, kind, owner_id, asset, balance on ledger_accounts
  for each statement when (pg_trigger_depth() = 0) execute function ledger_refuse_edit();

insert into ledger_accounts (id, kind, owner_id, asset)
select u.id || ':' || kind || ':' || asset, kind, u.id, asset
from users u, unnest(array['user', 'debt']) kind, unnest(array['token', 'bnb', 'cents']) asset
where u.erased_at is not null
on conflict do nothing;

update ledger_accounts set closed = true
where kind in ('user', 'debt') and owner_id in (select id from users where erased_at is not null);

-- What deleted accounts were paid or charged after their deletion passes to the operator.
insert into ledger_accounts (id, kind, asset)
select distinct 'site:revenue:' || asset, 'revenue', asset from ledger_accounts where closed and balance <> 0
on conflict do nothing;

with moved as (
  select id, asset, -balance as amount from ledger_accounts where closed and balance <> 0
  union all
  select 'site:revenue:' || asset, asset, sum(balance) from ledger_accounts where closed
  group by asset having sum(balance) <> 0
), posted as (
  insert into ledger_transfers (key, fingerprint, kind, created_at)
  select 'closing:stranded', '', 'closing', now() where exists (select from moved) returning id
)
insert into ledger_entries (transfer_id, account_id, asset, amount)
select posted.id, moved.id, asset, amount from posted, moved;

-- Revenue that refunds overdrew is made good from the float, or for BNB from the gas.
with covers as (
  select revenue.id as revenue_id, reserve.id as reserve_id, asset,
    least(-revenue.balance, reserve.balance) as amount
  from ledger_accounts revenue join ledger_accounts reserve using (asset)
  where revenue.kind = 'revenue' and revenue.balance < 0
    and reserve.kind in ('float', 'gas') and reserve.balance > 0
), posted as (
  insert into ledger_transfers (key, fingerprint, kind, created_at)
  select 'cover:overdrawn', '', 'cover', now() where exists (select from covers) returning id
)
insert into ledger_entries (transfer_id, account_id, asset, amount)
select id, revenue_id, asset, amount from posted, covers
union all
select id, reserve_id, asset, -amount from posted, covers;
