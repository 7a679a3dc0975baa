import { inArray } from 'drizzle-orm';
import { insertComment } from '../../../audience/comments';
import { mailings } from '../../../audience/mailings';
import { updateSubscribers } from '../../../audience/newsletter';
import type { Tx } from '../../../platform/platform';
import { allowedOrigins, setOrigins } from '../../../video/embeds';
import { cycle } from '../../artwork';
import { VIDEOS } from '../content/videos';
import { FANS } from '../content/writing';
import { daysFrom, demoId, type SeedStep } from '../seed';
import type { Kit } from './kit';

const ON_VIDEOS = [
  'Third time through this week, and I still hear something new.',
  'The lights at the very start gave me goosebumps.',
  'Headphones on for this one. Trust me.',
  'I was in the room that night. This brings it all back.',
  'Sent it to my sister, and now we both want tickets.',
];
const READERS = ['viewer@example.com', 'subscriber@example.com', 'artist@example.com'];
const ORIGINS = ['http://localhost:*', 'http://127.0.0.1:*'];

/** A real site must not write to invented readers, or play for anyone without having chosen to. */
export async function retireReach(tx: Tx): Promise<void> {
  await tx.delete(updateSubscribers).where(inArray(updateSubscribers.email, READERS));
  await setOrigins(
    tx,
    (await allowedOrigins(tx)).filter((origin) => !ORIGINS.includes(origin)),
  );
}

/** Embeds on any page that this computer serves, comments on videos, and a newsletter with a past. */
export function reachStep({ platform: { now } }: Kit): SeedStep {
  return {
    name: 'embeds, comments on videos and the newsletter',
    prepare: () => async (tx) => {
      await setOrigins(tx, ORIGINS);
      for (const [index, { id }] of VIDEOS.entries())
        for (const turn of [0, 1])
          await insertComment(tx, {
            itemId: id,
            authorId: demoId('user', cycle(FANS, index + turn)),
            message: cycle(ON_VIDEOS, index + turn * 2),
            createdAt: daysFrom(now(), (turn * 7 - 12) / 24),
          });
      const joinedAt = daysFrom(now(), -20);
      await tx
        .insert(updateSubscribers)
        .values(READERS.map((email) => ({ email, mailedAt: joinedAt, confirmedAt: joinedAt })))
        .onConflictDoNothing();
      await tx.insert(mailings).values({
        authorId: demoId('user', 'admin'),
        subject: 'The new season is on sale',
        message:
          'Tickets for the coming shows are out.\nLast month’s replays are up too, should you have missed one.',
        recipients: READERS.length,
        sentAt: daysFrom(now(), -6),
      });
    },
  };
}
