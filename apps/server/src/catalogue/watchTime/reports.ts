import { LONGEST_REPORT_S, type WatchReport } from '@houselights/contracts/insight';
import { number, object } from 'yup';
import type { Caller } from '../../platform/http';
import type { Platform } from '../../platform/platform';
import { findVisibleItem, mayWatch } from '../entitlements';
import { recordWatching } from './service';

export const MAX_POSITION_S = 7 * 24 * 3600;

const position = number().min(0).max(MAX_POSITION_S);
const span = number().min(0).max(LONGEST_REPORT_S);

export const reportSchema = object({
  playedS: span.required(),
  stalledS: span.default(0),
  fromS: position,
  toS: position,
});

/**
 * Gives the seconds that counted. None do for its owner, in a rehearsal, or for someone who may not watch.
 * A stranger has no login, and can only be watching what is free.
 */
export async function takeReport(
  { db, now }: Pick<Platform, 'db' | 'now'>,
  viewer: Caller | { strangerId: string },
  id: string,
  { playedS, stalledS, fromS, toS }: WatchReport,
): Promise<number> {
  const [caller, userId] = 'userId' in viewer ? [viewer, viewer.userId] : [null, viewer.strangerId];
  const item = await findVisibleItem(db, caller, id, ['video', 'program']);
  const state = item.show?.state ?? 'replay';
  if (item.ownerId === userId || (state !== 'live' && state !== 'replay')) return 0;
  if (!(caller ? await mayWatch(db, caller, item, now()) : item.access === 'free')) return 0;
  const live = state === 'live';
  // The last moments of a show are watched after its end, and have no place in its replay.
  const part = live || fromS === undefined ? { fromS: 0, toS: 0 } : { fromS, toS };
  const watched = { userId, itemId: item.id, playedS, stalledS, live, ...part };
  return db.transaction((tx) => recordWatching(tx, watched, now()));
}
