import { eq } from 'drizzle-orm';
import { readSettings, setting, type Config, type Platform } from '../../platform/platform';
import { signedFolder } from '../../video/media';
import type { Showing } from '../../video/playback';
import type { Listed } from './playlists';
import { takeParts, type Take } from './tables';
import { MAX_SHOW_S, segmentsOf } from './takes';

/** How far back a viewer can go in a show that is on air. */
export const readRewindS = ({ env }: Config): number =>
  readSettings(env, { LIVE_REWIND_MINUTES: setting.integer(1, 720).default(10) })
    .LIVE_REWIND_MINUTES * 60;

/** A live playlist may never rename a segment, so each is signed as of a moment that stands still. */
export const takeFolder = (platform: Platform, take: Take, moment: Date): string =>
  signedFolder({ ...platform, now: () => moment }, take.id, MAX_SHOW_S);

/** A take's segments after the given one. `parts` keeps the parts between calls. */
export async function listedAfter(
  platform: Platform,
  take: Take,
  parts = new Map<string, Listed['part']>(),
  after?: Listed,
): Promise<Listed[]> {
  const { db } = platform;
  const added = await segmentsOf(db, take.id, after?.sequence);
  if (added.some(({ partId }) => !parts.has(partId))) {
    for (const part of await db.select().from(takeParts).where(eq(takeParts.takeId, take.id)))
      parts.set(part.id, { ...part, signedFolder: takeFolder(platform, take, part.startedAt) });
  }
  let endMs = after ? after.atMs + Math.round(after.durationS * 1000) : 0;
  return added.flatMap(({ sequence, file, durationS, partId }) => {
    const part = parts.get(partId);
    if (!part) return [];
    const lengthMs = Math.round(durationS * 1000);
    // A part is dated by the arrival of its first segment. Dates never overlap.
    const atMs = file === 0 ? Math.max(endMs, part.startedAt.getTime() - lengthMs) : endMs;
    endMs = atMs + lengthMs;
    return [{ sequence, file, durationS, atMs, part }];
  });
}

export const showingOf = (read: Showing['read']): Showing => ({
  durationS: MAX_SHOW_S,
  projection: 'flat',
  captions: [],
  thumbnailsPath: null,
  read,
});
