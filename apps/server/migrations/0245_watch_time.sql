-- A sitting is one unbroken run of watching. The next day in UTC begins another, so days and months add up.
create table sittings (
  id uuid primary key default gen_random_uuid(),
  -- No foreign key: erasing an account leaves a random id here, so that the totals stay.
  user_id uuid not null,
  item_id uuid not null references items (id) on delete cascade,
  live boolean not null,
  started_at timestamptz not null,
  ended_at timestamptz not null,
  seconds double precision not null check (seconds >= 0),
  from_s double precision not null,
  to_s double precision not null,
  buffering boolean not null default false
);

create index sittings_of_item on sittings (item_id, started_at);
create index sittings_of_user on sittings (user_id, item_id, started_at);
create index sittings_by_start on sittings (started_at);
