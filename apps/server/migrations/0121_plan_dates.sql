alter table subscriptions
  add bills_at timestamptz,
  add grace_ends timestamptz,
  add price_outage boolean not null default false,
  add gift_period text,
  add gift_ends timestamptz;

-- A grace was added on to access_ends, which now always marks the end of the paid time.
update subscriptions
set grace_ends = access_ends, access_ends = grace_from
where grace_from is not null;
update subscriptions
set grace_ends = access_ends + interval '72 hours'
where renews_by = 'card' and grace_from is null;
-- The column stays for an older process that is still serving during the restart.
update subscriptions set grace_from = null where grace_from is not null;

-- A gift moved access_ends, but not the day on which the card is charged.
update subscriptions s
set bills_at = least(s.access_ends, (
  select coalesce(
    o.starts_at,
    (o.created_at at time zone 'UTC'
      + interval '1 month' * case o.period when 'Month' then 1 when 'Season' then 3 else 12 end
    ) at time zone 'UTC')
  from orders o
  where o.user_id = s.user_id and o.card_subscription_id = s.card_subscription_id and o.delivered
  order by o.created_at desc
  limit 1))
where renews_by = 'card';

-- These failed before they were due. The sweep gives a grace to those that still run.
update subscriptions set renewal_failed = false, next_attempt_at = null where renews_by = 'tokens';

drop index subscriptions_renewing;
create index subscriptions_renewing on subscriptions (coalesce(bills_at, access_ends))
  where renews_by is not null;
create index subscriptions_without_grace on subscriptions (access_ends)
  where renews_by is not null and grace_ends is null;
