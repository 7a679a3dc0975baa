import { and, eq, inArray } from 'drizzle-orm';
import { artistApplications } from '../../../backstage/applications';
import { cycle } from '../../artwork';
import { items } from '../../../catalogue/items';
import { insertComment } from '../../../audience/comments';
import type { Tx } from '../../../platform/platform';
import { fileReport } from '../../../backstage/reports';
import { recordViews } from '../../../audience/watching';
import { ARTICLES, FANS } from '../content/writing';
import { daysFrom, demoId, type SeedStep } from '../seed';
import type { Kit } from './kit';

const DAYS_OF_VIEWS = 45;
const fan = (index: number): string => demoId('user', cycle(FANS, index));

async function fillTheQueues(tx: Tx, now: Date): Promise<void> {
  await tx.insert(artistApplications).values({
    userId: fan(0),
    title: 'Marrow & Thimble',
    urlId: 'marrow-and-thimble',
    category: 'Folk',
    bio: 'An invented trio with a harmonium, two fiddles and a van. We would like to stream our winter tour.',
    website: '',
    createdAt: daysFrom(now, -1),
  });
  const id = await insertComment(tx, {
    itemId: demoId('blog', cycle(ARTICLES, 1)[0]),
    authorId: fan(1),
    message:
      'Half-price tickets to every show, just message me! (An invented comment, here to be moderated.)',
    createdAt: daysFrom(now, -0.3),
  });
  const report = {
    subject: 'comment',
    id,
    reason: 'spam',
    note: 'Looks like a ticket scam.',
  } as const;
  await fileReport(tx, { userId: fan(2), role: 'user' }, report, daysFrom(now, -0.2));
}

/** An audience that grows, with busier weekends. */
async function watchTheArtist(tx: Tx, now: Date): Promise<void> {
  const works = await tx
    .select()
    .from(items)
    .where(
      and(eq(items.ownerId, demoId('user', 'artist')), inArray(items.kind, ['video', 'program'])),
    );
  for (let day = 0; day < DAYS_OF_VIEWS; day += 1) {
    const at = daysFrom(now, day + 1 - DAYS_OF_VIEWS);
    const length = 6 + Math.floor(day / 3) + ((day * 7) % 5) + (at.getUTCDay() % 6 === 0 ? 9 : 0);
    await recordViews(
      tx,
      fan(day),
      Array.from({ length }, (_, index) => ({
        id: crypto.randomUUID(),
        itemId: cycle(works, index).id,
      })),
      at,
    );
  }
}

export const backstageSteps = ({ platform: { now } }: Kit): SeedStep[] => [
  { name: 'application and report', prepare: () => (tx) => fillTheQueues(tx, now()) },
  { name: 'views', prepare: () => (tx) => watchTheArtist(tx, now()) },
];
