-- The last good answer of each outside service.
create table outside_values (
  name text primary key,
  value jsonb not null,
  fetched_at timestamptz not null
);
