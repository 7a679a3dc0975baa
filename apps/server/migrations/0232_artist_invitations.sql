-- A row goes when it is accepted or revoked.
create table artist_invitations (
  star_id uuid primary key references items on delete cascade,
  email text not null,
  email_key text not null unique,
  plan text check (plan in ('Month', 'Season', 'Year')),
  note text not null,
  sent_at timestamptz not null
);
