create table sessions (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users on delete cascade,
  device_name text not null,
  device_kind text not null check (device_kind in ('browser', 'phone', 'tv')),
  remember boolean not null,
  -- Counts the refresh tokens issued. They are signed, so none is stored.
  generation integer not null default 0,
  created_at timestamptz not null,
  refreshed_at timestamptz not null,
  expires_at timestamptz not null,
  revoked_at timestamptz
);

create index sessions_of_user on sessions (user_id);
create index sessions_by_expiry on sessions (expires_at);
