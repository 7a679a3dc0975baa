create table attempts (
  user_id uuid not null references users (id),
  key text not null,
  made boolean not null,
  created_at timestamptz not null default now(),
  primary key (user_id, key)
);

-- A browser may still be waiting to hear of one of these.
insert into attempts (user_id, key, made, created_at)
  select user_id, substr(key, length('request:') + 1), true, created_at from orders where key like 'request:%'
  union all select user_id, key, true, created_at from withdrawals
  on conflict do nothing;

alter table orders add quote_digest text unique;
