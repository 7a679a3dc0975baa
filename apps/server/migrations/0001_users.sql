create table users (
  id uuid primary key default gen_random_uuid(),
  email text not null,
  user_name text not null,
  role text not null default 'user' check (role in ('user', 'admin')),
  avatar jsonb,
  avatar_color text not null default '#8a5a00',
  preferred_categories text[] not null default '{}',
  linked_artist_id uuid,
  created_at timestamptz not null default now()
);
