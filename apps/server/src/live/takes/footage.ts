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

/** When a segment that follows `before` begins. A part is dated by its arrival, and dates never overlap. */
export function dateAfter(before: Listed | undefined, part: Listed['part']): number {
  const endMs = before ? before.atMs + Math.round(before.durationS * 1000) : 0;
  return before?.part.id === part.id ? endMs : Math.max(endMs, part.startedAt.getTime() - 1000);
}

/** A take's listed segments after the given one. `parts` keeps the parts between calls. */
export async function listedAfter(
  platform: Platform,
  take: Take,
  parts = new Map<string, Listed['part']>(),
  after?: Listed,
): Promise<Listed[]> {
  const { db } = platform;
  const added = await segmentsOf(db, take.id, after?.sequence);
  if (added.some(({ partId }) => !parts.has(partId))) {
    for (const part of await db.select().from(takeParts).where(eq(takeParts.takeId, take.id))) {
      if (!parts.has(part.id))
        parts.set(part.id, { ...part, signedFolder: takeFolder(platform, take, part.startedAt) });
    }
  }
  let before = after;
  return added.flatMap(({ sequence, file, durationS, repeated, partId }) => {
    const part = parts.get(partId);
    if (!part) return [];
    return (before = { sequence, file, durationS, repeated, atMs: dateAfter(before, part), part });
  });
}

export const showingOf = (read: Showing['read']): Showing => ({
  durationS: MAX_SHOW_S,
  projection: 'flat',
  captions: [],
  thumbnailsPath: null,
  read,
});
