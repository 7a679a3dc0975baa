import { eq } from 'drizzle-orm';
import type { Platform } from '../platform';
import { outsideValues } from './tables';

export interface Fetched<T> {
  value: T;
  fetchedAt: Date;
}

const PAUSE_AFTER_FAILURE_MS = 60_000;

/**
 * Reads a value from an outside service at most once in `maxAgeMs` for all processes together.
 * While the service fails it gives the last good value, or null if there never was one.
 */
export function cached<T>(
  { db, log, now }: Pick<Platform, 'db' | 'log' | 'now'>,
  {
    name,
    maxAgeMs,
    load,
  }: { name: string; maxAgeMs: number; load(last: T | undefined): Promise<T> },
): () => Promise<Fetched<T> | null> {
  let known: Fetched<T> | null = null;
  let refreshing: Promise<void> | undefined;
  let failedAtMs = -Infinity;
  const isFresh = (): boolean => !!known && now().getTime() - known.fetchedAt.getTime() < maxAgeMs;

  async function refresh(): Promise<void> {
    const [stored] = await db.select().from(outsideValues).where(eq(outsideValues.name, name));
    if (stored) known = { value: stored.value as T, fetchedAt: stored.fetchedAt };
    if (isFresh()) return;
    try {
      known = { value: await load(known?.value), fetchedAt: now() };
    } catch (err) {
      failedAtMs = now().getTime();
      log.warn({ err, name }, 'An outside service failed; its last answer stays in use');
      return;
    }
    await db
      .insert(outsideValues)
      .values({ name, ...known })
      .onConflictDoUpdate({ target: outsideValues.name, set: known });
  }

  return async () => {
    if (!isFresh() && now().getTime() - failedAtMs >= PAUSE_AFTER_FAILURE_MS) {
      await (refreshing ??= refresh().finally(() => (refreshing = undefined)));
    }
    return known;
  };
}
