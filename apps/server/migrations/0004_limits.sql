create table attempt_counts (
  key text primary key,
  attempts integer not null,
  resets_at timestamptz not null
);
