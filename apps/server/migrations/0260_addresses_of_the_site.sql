-- These page addresses have become the site's own. A star or a waiting application that has one gets
-- the nearest that is free, and the star's old address is remembered, as after any move.
do $$
declare
  holder record;
  free text;
begin
  for holder in
    select * from (
      select id, url_id, true as is_star from items
      union all
      select id, url_id, false from artist_applications where status = 'pending'
    ) held
    where url_id in ('join', 'claim', 'embed', 'notifications', 'pass', 'unsubscribe')
  loop
    free := holder.url_id || '-star';
    if exists (select from items where url_id = free)
      or exists (select from former_addresses where url_id = free)
      or exists (select from artist_applications where url_id = free and status = 'pending')
    then
      free := holder.url_id || '-' || left(holder.id::text, 8);
    end if;
    if holder.is_star then
      update items set url_id = free where id = holder.id;
      insert into former_addresses values (holder.url_id, holder.id)
        on conflict (url_id) do update set star_id = excluded.star_id;
    else
      update artist_applications set url_id = free where id = holder.id;
    end if;
  end loop;
end $$;
