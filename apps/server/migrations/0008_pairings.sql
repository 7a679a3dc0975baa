create table pairings (
  code text primary key,
  secret_digest text not null unique,
  device_name text not null,
  approved_by uuid references users on delete cascade,
  expires_at timestamptz not null
);
