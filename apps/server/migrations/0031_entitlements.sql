create table subscriptions (
  user_id uuid primary key references users (id),
  period text not null check (period in ('Month', 'Season', 'Year')),
  access_ends timestamptz not null,
  canceled boolean not null default false
);

create table entitlements (
  user_id uuid not null references users (id),
  item_id uuid not null references items (id),
  granted_at timestamptz not null default now(),
  primary key (user_id, item_id)
);
create index entitlements_by_item on entitlements (item_id);
