create table events (
  program_id uuid primary key references programs (item_id) on delete cascade,
  is_instant boolean not null default false,
  ticket_limit integer,
  rehearsing boolean not null default false,
  key_version integer not null default 0,
  broadcast_id uuid,
  heard_at timestamptz,
  signal jsonb,
  problem text
);

create table takes (
  id uuid primary key default gen_random_uuid(),
  program_id uuid not null unique references programs (item_id) on delete cascade,
  kind text not null check (kind in ('show', 'rehearsal', 'loop')),
  state text not null default 'open' check (state in ('open', 'ended', 'replaced')),
  started_at timestamptz not null
);

create table take_parts (
  id uuid primary key,
  take_id uuid not null references takes (id) on delete cascade,
  number integer not null,
  renditions jsonb not null,
  started_at timestamptz not null,
  unique (take_id, number)
);

create table take_segments (
  take_id uuid not null references takes (id) on delete cascade,
  sequence integer not null,
  part_id uuid not null,
  file integer not null,
  duration_s double precision not null,
  primary key (take_id, sequence)
);
