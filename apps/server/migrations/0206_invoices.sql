create table invoices (
  id uuid primary key default gen_random_uuid(),
  kind text not null check (kind in ('invoice', 'creditNote')),
  serial integer,
  number text unique,
  order_id uuid not null references orders (id),
  ref text not null,
  buyer text not null,
  total_cents bigint,
  tax_cents bigint,
  sheet jsonb not null,
  issued_at timestamptz not null,
  unique (kind, serial),
  unique (order_id, ref)
);
create index invoices_by_date on invoices (issued_at, serial);

-- A number is taken as the transaction commits. Nothing can then fail and leave a gap, and the one
-- lock that all sales share is held for the shortest time, by transactions that need no other.
create function invoices_number() returns trigger language plpgsql as $$
declare
  taken integer;
begin
  perform pg_advisory_xact_lock(hashtext('invoice numbers'));
  select coalesce(max(serial), 0) + 1 into taken from invoices where kind = new.kind;
  update invoices set
    serial = taken,
    number = case kind when 'invoice' then 'INV-' else 'CN-' end
      || lpad(taken::text, greatest(6, length(taken::text)), '0')
  where id = new.id;
  return null;
end $$;

create constraint trigger invoices_number after insert on invoices deferrable initially deferred
  for each row when (new.serial is null) execute function invoices_number();

create function invoices_refuse_edit() returns trigger language plpgsql as $$
begin
  raise exception 'An invoice is corrected only by a credit note.' using constraint = 'invoices_append_only';
end $$;

create trigger invoices_keep before delete or truncate on invoices
  for each statement execute function invoices_refuse_edit();
create trigger invoices_keep_words before update on invoices
  for each statement when (pg_trigger_depth() = 0) execute function invoices_refuse_edit();
