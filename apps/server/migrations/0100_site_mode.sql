-- The mode that this database last ran in. It has one row.
create table site_mode (
  only_row boolean primary key default true check (only_row),
  mode text not null check (mode in ('demo', 'production'))
);
