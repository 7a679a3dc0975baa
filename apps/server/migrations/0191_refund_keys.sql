alter table orders add refund_keys jsonb not null default '{}';
