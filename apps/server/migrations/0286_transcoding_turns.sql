alter table assets
  add column uploader_id uuid,
  add column turn integer not null default 0,
  add column queued_at timestamptz not null default now();
create index assets_in_line on assets (status, turn, queued_at) where status in ('waiting', 'playable');
