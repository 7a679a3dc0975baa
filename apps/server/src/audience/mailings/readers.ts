import type { MailingShow } from '@houselights/contracts/mailings';
import { sql, type SQL } from 'drizzle-orm';
import { getUser } from '../../accounts/users';
import { audienceOf } from '../../catalogue/entitlements';
import { findItem, type ItemRecord } from '../../catalogue/items';
import { rowsOf, type Db } from '../../platform/platform';

export interface Reader {
  id: string;
  email: string;
  language: string | null;
}

const among = (ids: string[]): SQL => sql`id = any(${sql.param(ids)}::uuid[])`;

/** An account and any number of guests may share an address. It is written to once, and leaves once. */
const holdersAmong = (showId: string, ids: string[]): SQL => sql`
  select distinct on (coalesce(email_key, guest_key)) id, email, language from users
  where ${among(ids)} and erased_at is null and coalesce(email_key, guest_key) not in (
    select coalesce(u.email_key, u.guest_key, '') from mailing_opt_outs o
    join users u on u.id = o.user_id where o.show_id = ${showId})
  order by coalesce(email_key, guest_key), email_key is null, id`;

const subscribers = (where: SQL): SQL =>
  sql`select id, email, language from update_subscribers where confirmed_at is not null and ${where}`;

/** A query for all who would get a mailing now: a show's audience or, with no show, the newsletter list. */
export async function readersOf(db: Db, showId: string | null, now: Date): Promise<SQL> {
  return showId ? holdersAmong(showId, await audienceOf(db, showId, now)) : subscribers(sql`true`);
}

export async function countReaders(db: Db, readers: SQL): Promise<number> {
  const [row] = await rowsOf<{ count: number }>(
    db,
    sql`select count(*)::int as count from (${readers}) r`,
  );
  return row?.count ?? 0;
}

/** Those of them who have neither unsubscribed nor been erased since. */
export function stillReading(db: Db, showId: string | null, ids: string[]): Promise<Reader[]> {
  return rowsOf<Reader>(db, showId ? holdersAmong(showId, ids) : subscribers(among(ids)));
}

/** An artist writes in their star's name, an admin in the site's, and any other host in their own. */
export async function describeShow(
  db: Db,
  show: ItemRecord,
  authorId: string,
  siteName: string,
): Promise<MailingShow> {
  const { linkedArtistId, role, userName } = await getUser(db, authorId);
  const star = linkedArtistId ? await findItem(db, linkedArtistId) : undefined;
  const hostName = role === 'admin' ? siteName : (star?.title ?? userName);
  return { showId: show.id, title: show.title, hostName };
}
