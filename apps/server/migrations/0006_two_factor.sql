create table code_requests (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users on delete cascade,
  subject text not null,
  purpose text not null,
  provider text not null check (provider in ('EMAIL', 'AUTHENTICATOR')),
  proven boolean not null,
  code_digest text,
  sealed_secret text,
  expires_at timestamptz not null
);

create index code_requests_of_user on code_requests (user_id);

create table authenticators (
  user_id uuid primary key references users on delete cascade,
  sealed_secret text not null,
  last_step integer not null
);

create table backup_codes (
  user_id uuid not null references users on delete cascade,
  digest text not null,
  primary key (user_id, digest)
);
