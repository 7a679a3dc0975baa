alter table orders
  drop constraint orders_kind_check,
  add constraint orders_kind_check check (kind in ('item', 'plan', 'planGift', 'donation', 'topUp'));
