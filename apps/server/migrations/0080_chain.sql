create table chain_state (
  id boolean primary key default true check (id),
  chain_id integer not null,
  token_address text not null,
  token_decimals integer not null,
  public_key text not null,
  treasury text not null,
  final_block bigint not null,
  version bigint not null default 0,
  backed numeric(78, 0) not null default 0,
  seen_at timestamptz not null
);

create sequence chain_address_index as integer;

create table chain_addresses (
  address text collate "C" primary key,
  key_index integer unique,
  user_id uuid unique references users (id),
  token numeric(78, 0) not null default 0,
  bnb numeric(78, 0) not null default 0,
  watched_until timestamptz,
  check ((key_index is null) = (user_id is null))
);
create index chain_addresses_watched on chain_addresses (watched_until);
create index chain_addresses_tokens on chain_addresses (token) where token > 0;
create index chain_addresses_bnb on chain_addresses (bnb) where bnb > 0;

create table withdrawals (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users (id),
  key text not null,
  asset text not null check (asset in ('token', 'bnb')),
  address text not null,
  amount numeric(78, 0) not null,
  fee numeric(78, 0) not null check (fee >= 0 and fee < amount),
  state text not null check (state in ('queued', 'signed', 'completed', 'returned')),
  created_at timestamptz not null,
  unique (user_id, key)
);
create index withdrawals_by_user on withdrawals (user_id, created_at);
create index withdrawals_queued on withdrawals (created_at) where state = 'queued';

create table chain_transfers (
  id uuid primary key default gen_random_uuid(),
  purpose text not null check (purpose in ('withdrawal', 'sweep', 'gas')),
  withdrawal_id uuid unique references withdrawals (id),
  sender text not null references chain_addresses (address),
  recipient text not null,
  asset text not null check (asset in ('token', 'bnb')),
  amount numeric(78, 0) not null,
  nonce integer not null,
  gas_limit numeric(78, 0) not null,
  attempts jsonb not null,
  signed_at timestamptz not null,
  searched_block bigint not null,
  state text not null check (state in ('open', 'done', 'failed')),
  unique (sender, nonce),
  check ((purpose = 'withdrawal') = (withdrawal_id is not null))
);
create index chain_transfers_open on chain_transfers (nonce) where state = 'open';

create table linked_wallets (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users (id),
  address text not null,
  created_at timestamptz not null,
  unique (user_id, address)
);

create table wallet_challenges (
  user_id uuid primary key references users (id),
  address text not null,
  message text not null,
  expires_at timestamptz not null
);
