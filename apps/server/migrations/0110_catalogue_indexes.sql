create index items_popular_by_category on items (kind, category, popularity desc, id) where status = 'published' and listed;
create index items_popular_by_star on items (star_id, kind, popularity desc, id) where status = 'published' and listed;
