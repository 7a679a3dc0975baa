create table demo_steps (
  name text primary key
);
