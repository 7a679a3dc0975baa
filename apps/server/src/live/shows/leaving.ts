/** A stream key needs no session, so it must stop working when someone who saw it loses the stage. */
import { phrase } from '@houselights/contracts/i18n';
import { and, arrayContains, eq, inArray } from 'drizzle-orm';
import { findUser } from '../../accounts/users';
import { mayTakeStage } from '../../catalogue/entitlements';
import { shows } from '../../catalogue/items';
import { withProblem } from '../../platform/languages';
import type { Db, Platform, Tx } from '../../platform/platform';
import { resetStreamKey } from './broadcasts';
import { findShow, lockShow, updateHosting, type Show } from './shows';
import { hostings } from './tables';

declare module '../../platform/platform/fanout' {
  interface Topics {
    /** What this user has open as a host or a moderator must be checked again. */
    standingLost: { userId: string };
  }
}

const KEY_REPLACED = phrase(
  'The stream key was replaced, because someone who saw it no longer has the stage. Give your encoder the new one.',
);

export async function noteKeySeen(tx: Tx, { id, hosting }: Show, userId: string): Promise<void> {
  if (!hosting.keySeenBy.includes(userId))
    await updateHosting(tx, id, { keySeenBy: [...hosting.keySeenBy, userId] });
}

/** By their account as it stands now, which a connection's caller may not be. */
export async function hasStage(db: Db, userId: string, showId: string): Promise<boolean> {
  const [user, show] = [await findUser(db, userId), await findShow(db, showId)];
  if (!user || user.suspendedAt || !show) return false;
  return mayTakeStage(db, { userId, role: user.role, staff: user.staff }, show);
}

/** A show on air keeps its connection, which is most likely the host's. */
async function replaceKey(tx: Tx, show: Show): Promise<void> {
  const next = { keyVersion: show.hosting.keyVersion + 1, keySeenBy: [] };
  await (show.state === 'live' ? updateHosting(tx, show.id, next) : resetStreamKey(tx, show));
  await updateHosting(tx, show.id, withProblem(KEY_REPLACED));
}

export function followLeavers({ events, fanout }: Platform): void {
  async function showOut(tx: Tx, userId: string, fromAll = false): Promise<void> {
    const seen = await tx
      .select({ id: hostings.showId })
      .from(hostings)
      .innerJoin(shows, eq(shows.itemId, hostings.showId))
      .where(
        and(
          inArray(shows.state, ['upcoming', 'live']),
          arrayContains(hostings.keySeenBy, [userId]),
        ),
      )
      .orderBy(hostings.showId);
    for (const { id } of seen) {
      const show = await lockShow(tx, id);
      // A suspended owner's show takes no picture at all.
      if (show.ownerId === userId) continue;
      if (fromAll || !(await hasStage(tx, userId, id))) await replaceKey(tx, show);
    }
    await fanout.publish(tx, 'standingLost', { userId });
  }

  events.on('standingLost', (tx, { userId }) => showOut(tx, userId));
  events.on('accountErasing', (tx, { userId }) => showOut(tx, userId, true));
  events.on('suspensionChanged', async (tx, { userId, suspended }) => {
    if (suspended) await showOut(tx, userId, true);
  });
}
