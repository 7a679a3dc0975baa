alter table orders add column receipt_owed_since timestamptz;
create index orders_owed_receipts on orders (receipt_owed_since) where receipt_owed_since is not null;
