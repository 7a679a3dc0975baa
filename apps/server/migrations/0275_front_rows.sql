-- Each MediaMTX that answers, as the ingest process that looks after it last found it.
create table media_servers (
  url text primary key,
  webrtc_port integer not null,
  rtsp_port integer not null,
  srt_port integer,
  heard_at timestamptz not null
);

-- Where a broadcast can be watched by WebRTC. It counts only while its show names that broadcast.
create table front_rows (
  broadcast_id uuid primary key,
  server_url text not null references media_servers (url) on delete cascade,
  path text not null
);

create table front_row_seats (
  id uuid primary key,
  broadcast_id uuid not null references front_rows (broadcast_id) on delete cascade,
  lease_id uuid not null,
  counted boolean not null,
  session_id text,
  unique (broadcast_id, lease_id)
);
create index front_rows_by_server on front_rows (server_url);
