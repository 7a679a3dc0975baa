import { createHash } from 'node:crypto';
import { and, eq, inArray, isNull, like } from 'drizzle-orm';
import { findItem, items } from '../../../catalogue/items';
import { sittings } from '../../../catalogue/watchTime';
import { healthSamples } from '../../../live/health';
import { orders } from '../../../money/checkout';
import type { Platform, Tx } from '../../../platform/platform';
import { cycle } from '../../artwork';
import { SHOWS } from '../content/places';
import { daysFrom, demoId, type SeedStep } from '../seed';

const SHOW_S = 70 * 60;
const SAMPLE_S = 35;
const LINKS = ['newsletter', 'poster', null, 'newsletter', 'fanzine.example'];

/** From 0 to 1, and the same for the same words. */
const dice = (...words: unknown[]): number =>
  createHash('sha256').update(words.join()).digest().readUInt16BE() / 2 ** 16;
const after = (start: Date, seconds: number): Date => new Date(start.getTime() + seconds * 1000);

/** Its viewers have no accounts, so they earn nobody a share of plan income. */
async function fillHouse(tx: Tx, itemId: string, start: Date): Promise<void> {
  const crowd = Array.from({ length: 140 + Math.round(dice(itemId) * 80) }, (_, seat) => {
    const comesS = dice(itemId, seat, 'comes') ** 4 * SHOW_S * 0.7;
    const seconds = (SHOW_S - comesS) * (1 - dice(itemId, seat, 'goes') ** 5);
    const [startedAt, endedAt] = [after(start, comesS), after(start, comesS + seconds)];
    const userId = demoId('viewer', `${seat}`);
    return { userId, itemId, live: true, startedAt, endedAt, seconds, fromS: 0, toS: 0 };
  });
  await tx.insert(sittings).values(crowd);
  await tx.insert(healthSamples).values(
    Array.from({ length: SHOW_S / SAMPLE_S }, (_, step) => {
      const at = after(start, step * SAMPLE_S);
      const viewers = crowd.filter((one) => one.startedAt <= at && at < one.endedAt).length;
      const [wobble, dip] = [dice(itemId, step), step >= 70 && step < 74];
      return {
        showId: itemId,
        at,
        onAir: true,
        bitrateKbps: Math.round((dip ? 1500 : 4300) + wobble * 400),
        frameRate: dip ? 21 : 30,
        keyframeGapS: dip ? 1.3 : 1,
        soundDb: Math.round((step % 9 === 8 ? -26 : -11) + wobble * 5),
        viewers,
        buffering: Math.floor(viewers * (dip ? 0.22 : wobble * 0.02)),
      };
    }),
  );
}

async function watchRecording(tx: Tx, itemId: string, lengthS: number, now: Date): Promise<void> {
  await tx.insert(sittings).values(
    Array.from({ length: 40 + Math.round(dice(itemId) * 40) }, (_, seat) => {
      const seconds = lengthS * (1 - dice(itemId, seat, 'stops') ** 3);
      const startedAt = daysFrom(now, -1 - dice(itemId, seat, 'day'));
      const [userId, endedAt] = [demoId('viewer', `later ${seat}`), after(startedAt, seconds)];
      return { userId, itemId, live: false, startedAt, endedAt, seconds, fromS: 0, toS: seconds };
    }),
  );
}

/** Invented audiences for the past shows and the demo artist's videos, and links for the past orders. */
export function figuresStep({ now }: Platform): SeedStep {
  return {
    name: 'figures',
    prepare: () => async (tx) => {
      for (const { title } of SHOWS.filter(({ inDays }) => inDays < 0)) {
        const { show } = (await findItem(tx, demoId('program', title))) ?? {};
        if (show) await fillHouse(tx, show.itemId, show.startsAt);
      }
      const videos = and(eq(items.ownerId, demoId('user', 'artist')), eq(items.kind, 'video'));
      for (const { id } of await tx.select({ id: items.id }).from(items).where(videos)) {
        const lengthS = (await findItem(tx, id))?.video?.durationS;
        if (lengthS) await watchRecording(tx, id, lengthS, now());
      }
      const sold = await tx
        .select({ id: orders.id })
        .from(orders)
        .where(and(eq(orders.kind, 'item'), isNull(orders.source), like(orders.key, 'past:%')))
        .orderBy(orders.itemId, orders.createdAt);
      for (const source of new Set(LINKS)) {
        const ids = sold.filter((_, turn) => cycle(LINKS, turn) === source).map(({ id }) => id);
        await tx.update(orders).set({ source }).where(inArray(orders.id, ids));
      }
    },
  };
}

/** A real site's figures must not begin with an invented crowd. */
export async function retireFigures(tx: Tx): Promise<void> {
  for (const table of [sittings, healthSamples]) await tx.delete(table);
}
