alter table subscriptions
  add renews_by text check (renews_by in ('tokens', 'card')),
  add card_subscription_id text unique,
  add grace_from timestamptz,
  add renewal_failed boolean not null default false,
  add next_attempt_at timestamptz;
create index subscriptions_renewing on subscriptions (access_ends) where renews_by is not null;

create table charities (
  id uuid primary key default gen_random_uuid(),
  title text not null,
  artwork jsonb,
  payee_id uuid not null references users (id),
  listed boolean not null default true
);

create table orders (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users (id),
  key text not null,
  fingerprint text not null default '',
  kind text not null check (kind in ('item', 'plan', 'donation', 'topUp')),
  status text not null default 'pending'
    check (status in ('pending', 'failed', 'paid', 'shipped', 'refunded')),
  title text not null,
  method text not null check (method in ('tokens', 'card', 'bnb')),
  amount numeric(78, 0) not null check (amount >= 0),
  refunded_amount numeric(78, 0) not null default 0 check (refunded_amount between 0 and amount),
  payee_id uuid references users (id),
  payee_amount numeric(78, 0) not null default 0 check (payee_amount between 0 and amount),
  item_id uuid references items (id),
  shipment jsonb,
  period text,
  starts_at timestamptz,
  token_units numeric(78, 0),
  message text,
  held_until timestamptz,
  delivered boolean not null default false,
  escrowed boolean not null default false,
  problem text,
  return_to text,
  card_session_id text,
  card_url text,
  card_payment_id text unique,
  card_subscription_id text,
  card_alert text check (card_alert in ('disputed', 'refundFailed')),
  created_at timestamptz not null,
  unique (user_id, key)
);
create index orders_by_user on orders (user_id, created_at desc, id);
create index orders_by_item on orders (item_id, user_id);
create index orders_by_payee on orders (payee_id, created_at) where payee_id is not null;
create index orders_in_escrow on orders (payee_id) where escrowed;
create index orders_holding on orders (item_id, held_until) where held_until is not null;
create index orders_pending on orders (created_at) where status = 'pending';

create table card_returns (
  payment_id text primary key,
  cents integer not null
);

create table redeem_codes (
  code text primary key,
  reward jsonb not null,
  max_uses integer check (max_uses > 0),
  uses integer not null default 0 check (uses <= max_uses),
  expires_at timestamptz,
  created_at timestamptz not null default now()
);

create table redemptions (
  code text not null references redeem_codes (code),
  user_id uuid not null references users (id),
  redeemed_at timestamptz not null,
  primary key (user_id, code)
);
