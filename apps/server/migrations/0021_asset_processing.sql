alter table assets
  add column source jsonb not null,
  add column progress double precision not null default 0,
  add column heartbeat_at timestamptz,
  add column cut_from_id uuid references assets (id) on delete cascade,
  add column cut jsonb;
create index assets_in_work on assets (heartbeat_at) where heartbeat_at is not null;
create index assets_by_original on assets (cut_from_id);
