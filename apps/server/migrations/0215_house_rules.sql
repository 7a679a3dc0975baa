-- A plan with no row is as it comes.
create table plans (
  period text primary key check (period in ('Month', 'Season', 'Year')),
  name text not null,
  months integer not null check (months > 0),
  price_cents integer not null check (price_cents > 0),
  trial_days integer not null check (trial_days >= 0),
  retired boolean not null,
  may_host boolean not null
);

alter table information_pages
  add in_footer boolean not null default false,
  add at_checkout boolean not null default false;

alter table programs add approval text check (approval in ('waiting', 'declined'));
create index programs_waiting on programs (starts_at) where approval = 'waiting';
alter table events add approval_note text not null default '';
