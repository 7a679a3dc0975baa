-- The link that brought the buyer: a campaign's name, or a website.
alter table orders add column source text;

create table health_samples (
  id bigint primary key generated always as identity,
  show_id uuid not null references items (id) on delete cascade,
  at timestamptz not null,
  on_air boolean not null,
  bitrate_kbps integer not null,
  frame_rate real not null,
  keyframe_gap_s real not null,
  sound_db real,
  viewers integer not null,
  buffering integer not null
);

create index health_samples_of_show on health_samples (show_id, at);
