create table rooms (
  program_id uuid primary key references programs (item_id) on delete cascade,
  last_sequence integer not null default 0,
  slow_mode_s integer not null default 0
);

create table chat_entries (
  room_id uuid not null references rooms (program_id) on delete cascade,
  sequence integer not null,
  user_id uuid not null references users (id),
  client_id text,
  happening jsonb not null,
  created_at timestamptz not null,
  primary key (room_id, sequence)
);
create index chat_entries_by_user on chat_entries (user_id, room_id, sequence desc);

create table room_members (
  room_id uuid not null references programs (item_id) on delete cascade,
  user_id uuid not null references users (id),
  moderator boolean not null default false,
  banned boolean not null default false,
  timed_out_until timestamptz,
  primary key (room_id, user_id)
);
create index room_members_by_user on room_members (user_id);

create table room_audiences (
  room_id uuid not null references programs (item_id) on delete cascade,
  process_id uuid not null,
  viewers integer not null,
  counted_at timestamptz not null,
  primary key (room_id, process_id)
);
