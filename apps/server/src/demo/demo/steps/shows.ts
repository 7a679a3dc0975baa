import { cycle } from '../../artwork';
import { findItem, updateItem } from '../../../catalogue/items';
import type { Queue } from '../../../platform/platform';
import { NIGHTS } from '../content/festival';
import { SHOWS, VENUES } from '../content/places';
import { STARS } from '../content/stars';
import { daysFrom, demoId, type SeedStep, type SeedWrite } from '../seed';
import { byStar, publishing, type Kit } from './kit';

const KEEP_COMING: Queue<object> = {
  name: 'demo-coming-shows',
  retries: 0,
  retryDelayS: 0,
  timeLimitS: 60,
};

const COMING = [...SHOWS, ...NIGHTS].filter(({ inDays }) => inDays > 0);

/** Eight in the evening in the show's own zone. */
export function evening(now: Date, inDays: number, timezone: string): Date {
  const day = daysFrom(now, inDays);
  const hourThere = Number(
    day.toLocaleString('en', { timeZone: timezone, hour: 'numeric', hourCycle: 'h23' }),
  );
  day.setUTCHours(day.getUTCHours() + 20 - hourThere, 0, 0, 0);
  return day;
}

export function showsSteps({ platform: { db, jobs, now }, draw }: Kit): SeedStep[] {
  const keepComing: SeedWrite = async (tx) => {
    for (const { title, inDays, timezone } of COMING) {
      const { show } = (await findItem(tx, demoId('program', title))) ?? {};
      if (show?.state !== 'upcoming' || show.startsAt > daysFrom(now(), 0.5)) continue;
      await updateItem(tx, show.itemId, {
        show: { startsAt: evening(now(), inDays, timezone) },
      });
    }
  };
  jobs.handle(KEEP_COMING, () => db.transaction(keepComing), '0 * * * *');

  return [
    {
      name: 'programs',
      prepare: () =>
        publishing(
          SHOWS,
          async ({ star, venue, inDays, seed, timezone, ticketsLeft, ...show }, index) => ({
            kind: 'program',
            ...show,
            ...byStar(star),
            category: cycle(STARS, star).category,
            artwork: await draw({
              kind: 'poster',
              seed,
              title: show.title,
              kicker: cycle(STARS, star).name,
            }),
            backdrop: await draw({ kind: 'wide', seed }),
            featuredRank: { 3: 2, 4: 4 }[index],
            publishedAt: daysFrom(now(), -20 - index),
            show: {
              state: inDays > 0 ? 'upcoming' : 'replay',
              startsAt: evening(now(), inDays, timezone),
              venueId: demoId('venue', cycle(VENUES, venue).title),
              timezone,
              ticketsLeft,
            },
          }),
        ),
    },
    {
      name: 'dates of coming shows',
      repeats: true,
      prepare: () => keepComing,
    },
  ];
}
