import type { ItemKind } from '@houselights/contracts/catalogue';
import { cycle } from '../../artwork';
import { insertComment } from '../../../audience/comments';
import { setFavorite } from '../../../audience/favorites';
import type { Tx } from '../../../platform/platform';
import { recordPosition } from '../../../audience/watching';
import { CHANNELS, SHOWS } from '../content/places';
import { STARS } from '../content/stars';
import { VIDEOS } from '../content/videos';
import { ARTICLES, FANS, ON_ARTICLES, ON_POSTS } from '../content/writing';
import { daysFrom, demoId, type SeedStep } from '../seed';
import type { Kit } from './kit';

const TITLES = {
  video: VIDEOS.map(({ title }) => title),
  star: STARS.map(({ name }) => name),
  channel: CHANNELS.map(({ title }) => title),
  program: SHOWS.map(({ title }) => title),
  post: STARS.map(({ post }) => post[0]),
  blog: ARTICLES.map(([title]) => title),
} satisfies Partial<Record<ItemKind, string[]>>;

export function audienceSteps({ platform: { now } }: Kit, durationS: number): SeedStep[] {
  async function discuss(
    tx: Tx,
    kind: 'post' | 'blog',
    remarks: [string, string?][],
  ): Promise<void> {
    for (const [index, title] of TITLES[kind].entries()) {
      const itemId = demoId(kind, title);
      const fan = (turn: number): string => demoId('user', cycle(FANS, index + turn));
      for (const turn of [0, 1, 2]) {
        const [message, reply] = cycle(remarks, index + turn);
        const hoursAgo = (hours: number): Date => daysFrom(now(), (turn * 11 - hours) / 24);
        const replyId = await insertComment(tx, {
          itemId,
          authorId: fan(turn),
          message,
          createdAt: hoursAgo(30),
        });
        if (reply)
          await insertComment(tx, {
            itemId,
            replyId,
            authorId: fan(turn + 3),
            message: reply,
            createdAt: hoursAgo(27),
          });
      }
    }
  }

  return [
    {
      name: 'comments',
      prepare: () => async (tx) => {
        await discuss(tx, 'post', ON_POSTS);
        await discuss(tx, 'blog', ON_ARTICLES);
      },
    },
    {
      name: 'favourites and history',
      prepare: () => async (tx) => {
        const free = VIDEOS.filter(({ terms }) => terms.access === 'free');
        for (const [person, key] of ['viewer', 'subscriber', 'artist', 'admin'].entries()) {
          const userId = demoId('user', key);
          for (const turn of [1, 2, 3]) {
            for (const kind of ['video', 'star', 'channel', 'program', 'post'] as const) {
              const id = demoId(kind, cycle(TITLES[kind], person + turn * 2));
              await setFavorite(tx, userId, { id, kind }, true, daysFrom(now(), -turn));
            }
            const itemId = cycle(free, person + turn * 2).id;
            await recordPosition(tx, {
              userId,
              itemId,
              positionS: durationS * turn * 0.22,
              watchedAt: daysFrom(now(), -turn / 8),
            });
          }
        }
      },
    },
  ];
}
