/** Conditions on `entitlements`, which every reader of it shares. */
import { sql, type SQL } from 'drizzle-orm';

/** The items that open this one: itself, the channels that hold it, and its venue. */
export const waysInto = (itemId: string | SQL): SQL => sql`select ${itemId}::uuid
  union all select channel_id from channel_videos where video_id = ${itemId}
  union all select venue_id from programs p where p.item_id = ${itemId}`;

/** With no `now`, what has run out counts too. */
export const lasting = (now?: Date | SQL): SQL =>
  now
    ? sql`(expires_at is null or expires_at > ${now instanceof Date ? now.toISOString() : now})`
    : sql`true`;

export const FOR_GOOD = sql`access_hours is null`;
