create table assets (
  id uuid primary key default gen_random_uuid(),
  status text not null default 'waiting' check (status in ('waiting', 'playable', 'complete', 'failed')),
  failure text,
  projection text not null default 'flat' check (projection in ('flat', '360')),
  duration_s double precision not null default 0,
  renditions jsonb not null default '[]',
  poster jsonb,
  has_thumbnails boolean not null default false,
  preview_id uuid references assets (id) on delete set null,
  created_at timestamptz not null default now()
);
