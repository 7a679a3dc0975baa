alter table ledger_accounts
  drop constraint ledger_accounts_kind_check,
  add constraint ledger_accounts_kind_check check (kind in
    ('user', 'debt', 'escrow', 'float', 'revenue', 'tax', 'fees', 'withdrawing', 'gas', 'outside', 'issued'));

create table connect_accounts (
  user_id uuid primary key references users,
  account_id text not null unique,
  country text not null,
  standing text not null check (standing in
    ('onboarding', 'reviewing', 'active', 'restricted', 'rejected', 'gone')),
  details_due boolean not null default false,
  paused boolean not null default false,
  checked_at timestamptz,
  round_at timestamptz not null,
  retry_at timestamptz
);

create table card_transfers (
  id uuid primary key default gen_random_uuid(),
  position bigint not null generated always as identity,
  user_id uuid not null references users,
  key text,
  account_id text not null,
  cents bigint not null check (cents > 0),
  reversed_cents bigint not null default 0 check (reversed_cents between 0 and cents),
  status text not null check (status in ('sending', 'sent', 'failed')),
  problem text,
  detail text,
  reference text unique,
  taken_until timestamptz,
  created_at timestamptz not null,
  unique (user_id, key)
);

create unique index card_transfers_one_at_a_time on card_transfers (user_id) where status = 'sending';

create table card_fees (
  id text primary key,
  payment_id text,
  order_id uuid references orders,
  cents integer not null check (cents <> 0),
  description text not null,
  booked boolean not null default false,
  created_at timestamptz not null
);

create index card_fees_by_date on card_fees (created_at, id);
create index card_fees_unbooked on card_fees (payment_id) where not booked;

create table payout_marks (
  name text primary key,
  at timestamptz not null
);
