import { sql } from 'drizzle-orm';
import {
  announcements,
  findNews,
  markAnnounced,
  notifications,
} from '../../../audience/notifications';
import { daysFrom, type SeedStep } from '../seed';
import type { Kit } from './kit';

const HOURS_APART = 5;
const READ_AFTER_HOURS = 48;

/** Lists what the demo's stars have done as past news, so that none of it is mailed at the first start. */
export const notificationsStep = ({ platform: { now } }: Kit): SeedStep => ({
  name: 'notifications',
  prepare: () => async (tx) => {
    const found = await findNews(tx, now());
    // What is on air comes first.
    found.sort((a, b) => Number(b.kind === 'live') - Number(a.kind === 'live'));
    for (const [index, news] of found.entries()) {
      const { kind, starId } = news;
      const id = crypto.randomUUID();
      const hoursAgo = 0.25 + index * HOURS_APART;
      const at = daysFrom(now(), -hoursAgo / 24);
      await tx
        .insert(announcements)
        .values({ id, kind, starId, sent: true, createdAt: at, lastAt: at });
      await markAnnounced(tx, news, id);
      await tx.insert(notifications).select(
        sql`select user_id, ${id}::uuid, ${hoursAgo > READ_AFTER_HOURS}::boolean
          from favorites where item_id = ${starId}`,
      );
    }
  },
});
