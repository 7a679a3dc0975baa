import type { Device } from '@houselights/contracts/accounts';
import type { Db } from '../../platform/platform';
import { nameOfDevice } from './browser';
import { liveSessionsOf } from './service';

/** Where the user is logged in, the latest first. */
export async function devicesOf(
  db: Db,
  userId: string,
  now: Date,
  currentId?: string,
): Promise<Device[]> {
  return (await liveSessionsOf(db, userId, now)).map((session) => ({
    _id: session.id,
    name: nameOfDevice({
      name: session.deviceName,
      system: session.deviceSystem,
      kind: session.deviceKind,
    }),
    kind: session.deviceKind,
    createdAt: session.createdAt.toISOString(),
    lastSeenAt: session.refreshedAt.toISOString(),
    current: session.id === currentId,
  }));
}
