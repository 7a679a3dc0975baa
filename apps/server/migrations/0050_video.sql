create table uploads (
  id uuid primary key,
  owner_id uuid not null references users (id),
  size_bytes bigint not null,
  received_bytes bigint not null default 0,
  parts text[] not null default '{}',
  touched_at timestamptz not null
);

create table pending_publications (
  item_id uuid primary key references items (id) on delete cascade
);

create table captions (
  item_id uuid not null references items (id) on delete cascade,
  language text not null,
  vtt text not null,
  primary key (item_id, language)
);

create table playback_leases (
  id uuid primary key default gen_random_uuid(),
  session_id uuid not null unique references sessions (id) on delete cascade,
  user_id uuid not null references users (id),
  held_until timestamptz not null,
  valid_until timestamptz not null
);
create index playback_leases_by_user on playback_leases (user_id, held_until);
