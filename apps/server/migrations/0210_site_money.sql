-- The money that this database last ran with. It has one row; none means US dollars and tokens.
create table site_money (
  only_row boolean primary key default true check (only_row),
  currency text not null check (currency ~ '^[A-Z]{3}$'),
  tokens boolean not null
);
