import { t, unmarked } from '@houselights/contracts/i18n';
import type { TicketSource } from '@houselights/contracts/tickets';
import { stringify } from 'csv-stringify/sync';
import { sql, type SQL } from 'drizzle-orm';
import { asText, CSV_FORMAT } from '../../money/statement';
import { rowsOf, type Db } from '../../platform/platform';

type Way = TicketSource | 'unclaimed';

interface Attendee {
  name: string;
  email: string;
  way: Way;
  tier: string;
  link: string;
  since: string;
  minutes: number;
}

/** A line for each ticket that stands. One that nobody holds yet names only a guest whom the host invited. */
const places = (itemId: string): SQL => sql`
  select e.user_id, e.source as way, e.granted_at as since, t.order_id,
    case when t.source = 'guestList' then t.name end as listed_name, null as listed_email
  from entitlements e left join tickets t on t.id = e.ticket_id
  where e.item_id = ${itemId} and e.user_id is distinct from t.shared_with_id
  union all
  select null, 'unclaimed', created_at, order_id,
    case when source = 'guestList' then name end, case when source = 'guestList' then email end
  from tickets
  where item_ids @> array[${itemId}::uuid] and holder_id is null and withdrawn_at is null`;

export async function countAttendees(db: Db, itemId: string): Promise<number> {
  const [row] = await rowsOf<{ count: number }>(
    db,
    sql`select count(*)::int as count from (${places(itemId)}) places`,
  );
  return row?.count ?? 0;
}

const ways = (): Record<Way, string> => ({
  order: t('Bought'),
  gift: t('Gift'),
  guestList: t('Guest list'),
  code: t('Code'),
  staff: t('Given by staff'),
  unclaimed: t('Not claimed yet'),
});

export async function attendeesCsv(db: Db, itemId: string): Promise<string> {
  const rows = await rowsOf<Attendee>(
    db,
    sql`select way, coalesce(offers.name, '') as tier, coalesce(o.source, '') as link,
          case when u.erased_at is not null then ${t('Deleted account')} else coalesce(
            nullif(listed_name, ''), nullif(trim(u.first_name || ' ' || u.last_name), ''), u.user_name, '') end as name,
          case when u.erased_at is not null then '' else coalesce(u.email, listed_email, '') end as email,
          to_char(since at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"') as since,
          coalesce(round(watched.seconds::numeric / 60), 0)::int as minutes
        from (${places(itemId)}) p
          left join users u on u.id = p.user_id
          left join orders o on o.id = p.order_id
          left join offers on offers.id = o.offer_id
          left join (
            select coalesce(users.adopted_by, user_id) as viewer_id, sum(seconds) as seconds
            from sittings left join users on users.id = user_id where item_id = ${itemId} group by 1
          ) watched on viewer_id = p.user_id
        order by p.since, email`,
  );
  const wayNames = ways();
  return stringify(
    [
      [
        t('Name'),
        t('Email'),
        t('Ticket'),
        t('Tier'),
        t('Came from'),
        t('Date'),
        t('Minutes watched'),
      ],
      ...rows.map(({ name, email, way, tier, link, since, minutes }) => [
        ...[name, email, wayNames[way], tier, link].map((cell) => asText(unmarked(cell))),
        since,
        minutes,
      ]),
    ],
    { ...CSV_FORMAT, bom: true },
  );
}
