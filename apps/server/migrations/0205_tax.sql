create table tax_rates (
  country text primary key,
  digital_ppm integer not null check (digital_ppm between 0 and 1000000),
  physical_ppm integer not null check (physical_ppm between 0 and 1000000)
);

-- At most one row. With none, prices include tax and the seller is the site's name.
create table tax_setup (
  id boolean primary key default true check (id),
  included boolean not null default true,
  seller jsonb
);
