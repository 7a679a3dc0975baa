create table ledger_accounts (
  id text collate "C" primary key,
  kind text not null check (kind in
    ('user', 'debt', 'escrow', 'float', 'revenue', 'withdrawing', 'gas', 'outside', 'issued')),
  owner_id uuid,
  asset text not null check (asset in ('token', 'bnb', 'cents')),
  balance numeric(78, 0) not null default 0,
  unique (id, asset),
  check (id = coalesce(owner_id::text, 'site') || ':' || kind || ':' || asset),
  constraint ledger_no_overdraft check (case
    when kind in ('user', 'escrow', 'float', 'withdrawing') then balance >= 0
    when kind = 'debt' then balance <= 0
    else true end)
) with (fillfactor = 70);

create table ledger_transfers (
  id uuid primary key default gen_random_uuid(),
  key text not null unique,
  fingerprint text not null,
  kind text not null,
  created_at timestamptz not null
);

create table ledger_entries (
  transfer_id uuid not null references ledger_transfers (id),
  account_id text collate "C" not null,
  asset text not null,
  amount numeric(78, 0) not null check (amount <> 0),
  primary key (transfer_id, account_id),
  foreign key (account_id, asset) references ledger_accounts (id, asset)
);
create index ledger_entries_by_account on ledger_entries (account_id);

-- Opens or locks each account in the order of the ids. Every transfer does so, hence no deadlock.
create function ledger_lock(wanted jsonb) returns setof ledger_accounts language plpgsql as $$
declare
  asked record;
  locked ledger_accounts;
begin
  for asked in
    select distinct id collate "C" as id, kind, "ownerId", asset
    from jsonb_to_recordset(wanted) as w (id text, kind text, "ownerId" uuid, asset text) order by 1
  loop
    select * into locked from ledger_accounts where id = asked.id for no key update;
    if not found then
      insert into ledger_accounts (id, kind, owner_id, asset)
      values (asked.id, asked.kind, asked."ownerId", asked.asset) on conflict do nothing;
      select * into strict locked from ledger_accounts where id = asked.id for no key update;
    end if;
    return next locked;
  end loop;
end $$;

-- A transfer's entries arrive in one statement, which is checked and applied here.
create function ledger_post() returns trigger language plpgsql as $$
begin
  if exists (select from posted group by transfer_id, asset having sum(amount) <> 0) then
    raise exception 'A transfer must sum to zero in each asset.' using constraint = 'ledger_balanced';
  end if;
  if exists (
    select from posted p group by p.transfer_id
    having count(*) <> (select count(*) from ledger_entries e where e.transfer_id = p.transfer_id)
  ) then
    raise exception 'A posted transfer takes no more entries.' using constraint = 'ledger_append_only';
  end if;
  update ledger_accounts a set balance = a.balance + moved.amount
  from (select account_id, sum(amount) as amount from posted group by account_id) moved
  where a.id = moved.account_id;
  return null;
end $$;

create trigger ledger_post after insert on ledger_entries
  referencing new table as posted for each statement execute function ledger_post();

create function ledger_refuse_edit() returns trigger language plpgsql as $$
begin
  raise exception 'The ledger changes only by a new transfer.' using constraint = 'ledger_append_only';
end $$;

create trigger ledger_keep before update or delete or truncate on ledger_transfers
  for each statement execute function ledger_refuse_edit();
create trigger ledger_keep before update or delete or truncate on ledger_entries
  for each statement execute function ledger_refuse_edit();
create trigger ledger_keep before delete or truncate on ledger_accounts
  for each statement execute function ledger_refuse_edit();
create trigger ledger_keep_balance before update on ledger_accounts
  for each statement when (pg_trigger_depth() = 0) execute function ledger_refuse_edit();
create trigger ledger_open_empty before insert on ledger_accounts
  for each row when (new.balance <> 0) execute function ledger_refuse_edit();

create table transactions (
  id bigint generated always as identity primary key,
  user_id uuid not null references users (id),
  ref text not null,
  kind text not null,
  status text not null check (status in ('pending', 'completed', 'failed', 'refunded')),
  title text not null,
  asset text not null check (asset in ('token', 'bnb', 'cents')),
  amount numeric(78, 0) not null,
  tx_hash text,
  created_at timestamptz not null,
  unique (ref, user_id)
);
create index transactions_newest on transactions (user_id, created_at desc, id desc);
create index transactions_by_kind on transactions (user_id, kind, created_at desc, id desc);
create index transactions_by_status on transactions (user_id, status, created_at desc, id desc);
