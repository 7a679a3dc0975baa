import { sql } from 'drizzle-orm';
import {
  announcements,
  findNews,
  markAnnounced,
  notifications,
} from '../../../audience/notifications';
import { setFavorite } from '../../../audience/favorites';
import { starId as idOfStar } from '../content/videos';
import { daysFrom, demoId, type SeedStep } from '../seed';
import type { Platform } from '../../../platform/platform';

/** One is on air, and both have a show to come. */
const FOLLOWED = [1, 3];
const NEWEST_FIRST = ['live', 'announced', 'published'];
const HOURS_APART = 3;
const READ_AFTER_HOURS = 24;

/** Lists what the steps before it made as past news, so that none of it is mailed at the first start. */
export const notificationsStep = ({ now }: Platform): SeedStep => ({
  name: 'notifications',
  prepare: () => async (tx) => {
    for (const key of ['viewer', 'subscriber'])
      for (const id of FOLLOWED.map(idOfStar))
        await setFavorite(
          tx,
          demoId('user', key),
          { id, kind: 'star' },
          true,
          daysFrom(now(), -30),
        );
    const all = await findNews(tx, now());
    for (const news of all.filter(({ guest }) => guest)) await markAnnounced(tx, news, null);
    const found = all.filter(({ guest }) => !guest);
    found.sort((a, b) => NEWEST_FIRST.indexOf(a.kind) - NEWEST_FIRST.indexOf(b.kind));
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
