create table mailed_links (
  digest text primary key,
  user_id uuid not null references users on delete cascade,
  kind text not null check (kind in ('confirm', 'reset', 'changeEmail')),
  email text not null,
  return_to text,
  expires_at timestamptz not null
);

create index mailed_links_of_user on mailed_links (user_id);
