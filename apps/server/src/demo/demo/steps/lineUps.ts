import { inArray } from 'drizzle-orm';
import { createUser } from '../../../accounts/users';
import { artistInvitations, invite } from '../../../backstage/artists';
import { items, updateItem } from '../../../catalogue/items';
import { setLineUp, setOperatorPercent, setShared } from '../../../catalogue/lineUps';
import { sittings } from '../../../catalogue/watchTime';
import type { Till } from '../../../money/checkout';
import {
  closeMonth,
  monthOf,
  poolMonths,
  poolParts,
  poolPercents,
  setPoolPercent,
  spanOf,
} from '../../../money/pool';
import type { Tx } from '../../../platform/platform';
import { starId, VIDEOS } from '../content/videos';
import { FANS } from '../content/writing';
import { payInThePast } from '../pastOrders';
import { daysFrom, demoId, type SeedStep } from '../seed';

const [MARA, ORCHARD, INVITED] = [0, 1, 2];
const POOL_PERCENT = 40;

/** A second artist, who shares a show and a video with the first, and a third who is invited. */
async function bookArtists(tx: Tx, till: Till): Promise<void> {
  const { id: ownerId } = await createUser(tx, {
    email: 'demo-neon-orchard@example.com',
    userName: 'neon_orchard',
    linkedArtistId: starId(ORCHARD),
    confirmedAt: till.now(),
  });
  await updateItem(tx, starId(ORCHARD), { ownerId });
  await setOperatorPercent(tx, starId(ORCHARD), 10);
  const bill = [
    { starId: starId(ORCHARD), parts: 70 },
    { starId: starId(MARA), parts: 30 },
  ];
  await setLineUp(tx, demoId('program', 'Signal & Noise'), bill, true);
  for (const { id, round } of VIDEOS.filter(({ star }) => star === ORCHARD))
    await setLineUp(tx, id, round === 0 ? bill : bill.slice(0, 1), true);

  const collections = inArray(items.kind, ['channel', 'venue']);
  for (const { id } of await tx.select({ id: items.id }).from(items).where(collections))
    await setShared(tx, id, true);
}

/** Three fans took a plan last month, and watched the two artists. */
async function shareLastMonth(tx: Tx, till: Till): Promise<void> {
  const month = monthOf(daysFrom(spanOf(monthOf(till.now())).from, -1));
  const { from, until } = spanOf(month);
  await setPoolPercent(tx, POOL_PERCENT, from);
  const watched = VIDEOS.filter(({ star, round }) => star <= ORCHARD && round === 1);
  for (const [index, fan] of FANS.slice(-3).entries()) {
    const userId = demoId('user', fan);
    const at = daysFrom(from, 1 + index);
    const subject = { kind: 'plan', period: 'Year' } as const;
    await payInThePast(tx, till, {
      userId,
      subject,
      method: 'card',
      at,
    });
    for (const [place, { id: itemId }] of watched.entries()) {
      const seconds = 4 * (1 + ((index + place) % 3));
      const startedAt = daysFrom(at, 1 + place);
      const endedAt = new Date(startedAt.getTime() + seconds * 1000);
      await tx.insert(sittings).values({
        userId,
        itemId,
        live: false,
        startedAt,
        endedAt,
        seconds,
        fromS: 0,
        toS: seconds,
      });
    }
  }
  await closeMonth(tx, month, until);
}

/** The operator's own site starts with no share of plan income, and invites nobody. */
export async function retireLineUps(tx: Tx): Promise<void> {
  for (const table of [poolParts, poolMonths, poolPercents, artistInvitations])
    await tx.delete(table);
}

export function lineUpSteps(till: Till): SeedStep[] {
  const invitation = { email: 'invited@example.com', starId: starId(INVITED), title: '' };
  const steps: SeedStep[] = [
    {
      name: 'line-ups',
      prepare: () => async (tx) => {
        await bookArtists(tx, till);
        await invite(tx, till, { ...invitation, plan: '', note: '' });
      },
    },
  ];
  if (!till.site.payments.cards) return steps;
  return [...steps, { name: 'plan income', prepare: () => (tx) => shareLastMonth(tx, till) }];
}
