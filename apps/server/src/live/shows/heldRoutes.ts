import { answers } from '@houselights/contracts/answers';
import { HELD_DECISIONS, type HeldShow } from '@houselights/contracts/console';
import { phrase } from '@houselights/contracts/i18n';
import { eq } from 'drizzle-orm';
import { object, string } from 'yup';
import { requireNoInterest, users } from '../../accounts/users';
import { describeAct } from '../../catalogue/audit';
import { items, shows } from '../../catalogue/items';
import { onLineUp } from '../../catalogue/lineUps';
import { keyOf, markMade } from '../../money/attempts';
import { countBuyers } from '../../money/checkout';
import { idParams, route, type Route } from '../../platform/http';
import type { Db } from '../../platform/platform';
import { findAsset } from '../../video/media';
import { airedS } from '../takes';
import { moveShow, type Venue } from './lifecycle';
import { lockShow } from './shows';

async function listHeld(db: Db): Promise<HeldShow[]> {
  const rows = await db
    .select({
      _id: items.id,
      title: items.title,
      assetId: shows.assetId,
      host: users.userName,
      suspendedAt: users.suspendedAt,
    })
    .from(shows)
    .innerJoin(items, eq(items.id, shows.itemId))
    .leftJoin(users, eq(users.id, items.ownerId))
    .where(eq(shows.held, true))
    .orderBy(shows.startsAt);
  const held = [];
  for (const { assetId, suspendedAt, ...show } of rows) {
    // The take goes a day after its replay has been transcoded.
    const lengthS =
      (await airedS(db, show._id)) || (assetId && (await findAsset(db, assetId))?.durationS) || 0;
    held.push({
      ...show,
      hostSuspended: suspendedAt !== null,
      airedS: Math.round(lengthS),
      tickets: await countBuyers(db, show._id),
    });
  }
  return held;
}

export function heldRoutes(venue: Venue): Route[] {
  const { db } = venue;
  return [
    route({
      method: 'GET',
      url: '/api/admin/held-shows',
      access: 'admin',
      staff: ['finance'],
      summary: 'The shows whose ticket income waits for a decision',
      answer: answers.heldShows,
      handler: async () => ({ data: await listHeld(db) }),
    }),
    route({
      method: 'POST',
      url: '/api/admin/held-shows/:id',
      access: 'admin',
      staff: ['finance'],
      summary: 'Pay a held show’s host, or refund its tickets',
      answer: answers.done,
      params: idParams,
      body: object({ decision: string().oneOf(HELD_DECISIONS).required() }),
      async handler({ caller, params, body: { decision }, request }) {
        await db.transaction(async (tx) => {
          await markMade(tx, caller.userId, keyOf(request));
          const show = await lockShow(tx, params.id);
          const theirs =
            show.ownerId === caller.userId || (await onLineUp(tx, caller.userId, show.id));
          requireNoInterest(caller, theirs && decision === 'payOut');
          await moveShow(tx, venue, show, decision);
        });
        describeAct(request, {
          action:
            decision === 'payOut' ? phrase('Pay a held show’s host') : phrase('Refund a held show'),
        });
        return {};
      },
    }),
  ];
}
