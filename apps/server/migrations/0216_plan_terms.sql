alter table subscriptions
  add price_cents integer,
  add months integer,
  add order_id uuid,
  add trial_ends timestamptz;

-- Until now every site had these prices. A gift has none to keep.
update subscriptions
set price_cents = case period when 'Month' then 499 when 'Season' then 2499 else 9999 end,
  months = case period when 'Month' then 1 when 'Season' then 3 else 12 end
where renews_by is not null or (canceled and gift_period is null);

alter table orders add plan_terms jsonb;
