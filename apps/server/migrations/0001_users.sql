create table users (
  id uuid primary key default gen_random_uuid(),
  email text not null,
  user_name text not null,
  -- The forms in which addresses and names are compared. Null once the account is erased.
  email_key text constraint users_email_taken unique,
  user_name_key text constraint users_name_taken unique,
  user_name_shape text constraint users_name_look_alike unique,
  password_hash text,
  facebook_id text constraint users_facebook_taken unique,
  two_factor_provider text check (two_factor_provider in ('EMAIL', 'AUTHENTICATOR')),
  role text not null default 'user' check (role in ('user', 'admin')),
  first_name text not null default '',
  last_name text not null default '',
  gender text check (gender in ('male', 'female')),
  birth_date date,
  country text not null default 'US',
  addresses jsonb,
  avatar jsonb,
  avatar_color text not null default '#8a5a00',
  preferred_categories text[] not null default '{}',
  linked_artist_id uuid,
  confirmed_at timestamptz,
  erased_at timestamptz,
  created_at timestamptz not null default now()
);

create index users_unconfirmed on users (created_at) where confirmed_at is null;
